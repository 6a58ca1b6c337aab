#pragma once

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

struct ToolbarOptions {
  Action exit;               ///< Resigns, or for a spectator leaves. None disables the button.
  Action open_chat;          ///< None if the server allows no typed chat.
  Action invite;             ///< Shows or hides the room's code. None if there is nobody to invite.
  bool offers_queue = true;  ///< False while the result has that button.
  bool may_leave_queue = true;  ///< False just after joining it; see MashGuard.
};

/// The strip under a match.
void show_toolbar(Ui& ui, Rect bar, Context context, const ToolbarOptions& options);

/// How to play, or else the host's controls; the settings and the sound. They are cut from the
/// right of `bar`.
void show_tools(Ui& ui, Rect& bar, Context context);
/// Cuts it from the right of `bar`.
void show_mute_button(Ui& ui, Rect& bar, Settings& settings);

}  // namespace catfish::gui
