#pragma once

#include <string>

#include "client/core/state.hpp"
#include "client/gui/animation/timeline.hpp"
#include "client/gui/base/canvas.hpp"
#include "client/gui/match/layout.hpp"

namespace catfish::gui {

/// What a running match waits for.
struct StatusLine {
  enum class Tone : std::uint8_t { Calm, OurTurn, Alarm };

  std::string text;
  Tone tone = Tone::Calm;
};

/// Whose turn it is. `ours` is the seat that is spoken to as "you".
StatusLine turn_line(const Snapshot& shown, const BySeat<std::string>& names,
                     std::optional<Seat> ours, const Rules& rules);
/// The same, but says so if the server lays that player's cards.
StatusLine status_line(const client::MatchState& match, const Snapshot& shown);

void draw_status(Canvas& canvas, const TableLayout& layout, const StatusLine& line);

/// The seconds left for this turn, on the avatar of whoever has it. Nothing else takes that place.
void draw_turn_clock(Canvas& canvas, const TableLayout& layout, const client::MatchState& match,
                     Time now);
Time next_clock_tick(const client::MatchState& match, Time now);

}  // namespace catfish::gui
