#pragma once

#include <functional>
#include <memory>

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

struct MatchOptions {
  bool auto_play = false;
  bool projector = false;  ///< It moves on to the next match by itself.
};

struct MatchActions {
  std::function<void(client::Command)> send;
  Action leave;  ///< Gives up the seat and goes back. The screen asks first if that would resign.
  Action open_settings;
  Action open_how_to_play;
  std::function<void(const fair::Record&)> open_replay;
};

/// A match that is running or over, and its rematches. Its first update holds the event::Dealt or
/// event::Entered that began it, and every update has a State::match.
std::unique_ptr<Screen> make_match_screen(Context context, MatchOptions options,
                                          MatchActions actions);

std::unique_ptr<Screen> make_replay_screen(Context context, fair::Record record, Action back);

std::unique_ptr<Screen> make_how_to_play_screen(Context context, Action back);

}  // namespace catfish::gui
