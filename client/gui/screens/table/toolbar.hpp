#pragma once

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

struct ToolbarOptions {
  std::string exit_label;  ///< "Resign" or "Leave".
  Action exit;
  bool can_auto_play = false;
  Action open_chat;  ///< None if the server allows no typed chat.
};

/// The strip under a match.
void show_toolbar(Ui& ui, Rect bar, Context context, const ToolbarOptions& options);

/// Cuts it from the right of `bar`.
void show_mute_button(Ui& ui, Rect& bar, Settings& settings);

}  // namespace catfish::gui
