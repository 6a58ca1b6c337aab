#pragma once

#include <string>

#include "client/core/state.hpp"
#include "client/gui/animation/timeline.hpp"

namespace catfish::gui {

/// What a running match waits for.
struct StatusLine {
  enum class Tone : std::uint8_t { Calm, OurTurn, Alarm };

  std::string text;
  Tone tone = Tone::Calm;
  Time changes_at = kNever;  ///< The next tick of a countdown.
};

StatusLine status_line(const client::MatchState& match, const Snapshot& shown, Time now);

}  // namespace catfish::gui
