#include "client/gui/screens/table/status_line.hpp"

#include "client/gui/base/translate.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

struct Countdown {
  std::int64_t seconds = 0;
  Time ticks_at = kNever;
};

Countdown count_down_to(Time end, Time now) {
  if (end <= now) return {};
  const auto left = std::chrono::ceil<std::chrono::seconds>(end - now);
  return {left.count(), end - left + std::chrono::seconds(1)};
}

}  // namespace

StatusLine status_line(const client::MatchState& match, const Snapshot& shown, Time now) {
  using enum StatusLine::Tone;
  const BySeat<std::string> names = shown_names(match.summary);
  if (match.summary.paused) return {tr("Paused until both players are back"), Alarm};
  for (const Seat seat : kSeats) {
    const std::optional<Time>& held_until = match.summary.players[seat]->held_until;
    if (!held_until) continue;
    const Countdown left = count_down_to(*held_until, now);
    return {tr("{0} s for {1} to come back", left.seconds, names[seat]), Alarm, left.ticks_at};
  }
  if (!shown.turn) return {};

  const bool ours = shown.turn == match.view.seat;
  StatusLine line{ours ? tr("Your turn") : tr("{0}'s turn", names[*shown.turn]),
                  ours ? OurTurn : Calm};
  if (ours && shown.moves < 2) line.text = tr("Your turn: click, or press Space");
  if (shown.sizes[*shown.turn] == 1) {
    line = {ours ? tr("Your last card!") : tr("{0}'s last card!", names[*shown.turn]), Alarm};
  }
  if (match.summary.players[*shown.turn]->nudged) {
    line = ours ? StatusLine{tr("Lay a card to take over again"), Alarm}
                : StatusLine{tr("Playing for {0}", names[*shown.turn])};
  }
  if (match.turn_ends_at) {
    const Countdown left = count_down_to(*match.turn_ends_at, now);
    line.text = tr("{0} s", left.seconds) + " · " + line.text;
    line.changes_at = left.ticks_at;
  }
  return line;
}

}  // namespace catfish::gui
