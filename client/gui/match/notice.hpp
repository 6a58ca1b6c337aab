#pragma once

#include <string>
#include <vector>

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// What a running match is waiting for, and what the player can do about it.
struct Notice {
  enum class Kind : std::uint8_t {
    None,
    HostPause,
    Pause,
    Away,
    WeAskForPause,
    TheyAskForPause,
    SlowOpponent,
    ArenaOver,
    TheyClaim,
    WeClaim,
    PassedOver,
  };
  struct Reply {
    std::string label;
    Command command;
  };

  Kind kind = Kind::None;
  std::string text{};
  Time changes_at = kNever;
  std::vector<Reply> replies{};
};

/// `session` must have a match.
Notice notice_for(const client::State& session, Time now);

/// Its buttons are greyed out unless `is_open`; see MashGuard.
void show_notice(Ui& ui, Rect room, const Notice& notice, bool is_open, Context context);

}  // namespace catfish::gui
