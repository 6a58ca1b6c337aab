#pragma once

#include <string>

#include "client/core/state.hpp"
#include "client/gui/animation/timeline.hpp"
#include "client/gui/base/canvas.hpp"
#include "client/gui/match/layout.hpp"
#include "client/gui/screens/countdown.hpp"

namespace catfish::gui {

/// What a running match waits for.
struct StatusLine {
  enum class Tone : std::uint8_t { Calm, OurTurn, Alarm };

  std::string text;
  Tone tone = Tone::Calm;
  Time changes_at = kNever;  ///< The next tick of a countdown.
};

/// Whose turn it is. `ours` is the seat that is spoken to as "you".
StatusLine turn_line(const Snapshot& shown, const BySeat<std::string>& names,
                     std::optional<Seat> ours, const Rules& rules);
/// The same with the turn clock and nudges.
StatusLine status_line(const client::MatchState& match, const Snapshot& shown, Time now);

void draw_status(Canvas& canvas, const TableLayout& layout, const StatusLine& line);

}  // namespace catfish::gui
