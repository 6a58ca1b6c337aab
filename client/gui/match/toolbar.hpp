#pragma once

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

struct ToolbarOptions {
  std::string exit_label;  ///< "Resign" or "Leave".
  Action exit;             ///< None greys it out, as for the next.
  Action ask_for_pause;
  bool has_pause = false;
  bool can_auto_play = false;
  Action open_chat;  ///< None if the server allows no typed chat.
};

/// The strip under a match.
void show_toolbar(Ui& ui, Rect bar, Context context, const ToolbarOptions& options);

/// How to play, or else the host's controls; the settings and the sound. They are cut from the
/// right of `bar`.
void show_tools(Ui& ui, Rect& bar, Context context);
/// Cuts it from the right of `bar`.
void show_mute_button(Ui& ui, Rect& bar, Settings& settings);

}  // namespace catfish::gui
