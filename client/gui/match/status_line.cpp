#include "client/gui/match/status_line.hpp"

#include "client/gui/base/translate.hpp"
#include "client/gui/screens/countdown.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {

StatusLine turn_line(const Snapshot& shown, const BySeat<std::string>& names,
                     std::optional<Seat> ours, const Rules& rules) {
  using enum StatusLine::Tone;
  if (!shown.turn) return {};
  const std::string& name = names[*shown.turn];
  if (shown.is_last_chance(*shown.turn)) {
    return {shown.turn == ours ? tr("Your last card!") : tr("{0}'s last card!", name), Alarm};
  }
  if (shown.turn != ours) return {tr("{0}'s turn", name)};
  if (shown.moves >= 2) return {tr("Your turn"), OurTurn};
  return {most_choices(rules) > 1 ? tr("Your turn: choose a card")
                                  : tr("Your turn: click, or press Space"),
          OurTurn};
}

StatusLine status_line(const client::MatchState& match, const Snapshot& shown) {
  if (match.summary.paused || !shown.turn) return {};
  const BySeat<std::string> names = shown_names(match.summary);
  StatusLine line = turn_line(shown, names, match.view.seat, match.summary.rules);
  if (match.summary.players[*shown.turn]->nudged) {
    line = shown.turn == match.view.seat
               ? StatusLine{tr("Lay a card to take over again"), StatusLine::Tone::Alarm}
               : StatusLine{tr("Playing for {0}", names[*shown.turn])};
  }
  return line;
}

void draw_status(Canvas& canvas, const TableLayout& layout, const StatusLine& line) {
  using enum StatusLine::Tone;
  if (line.text.empty()) return;
  pill(canvas, layout.status.centre(), layout.status.width, line.text,
       {.size = layout.audience == Audience::Spectator ? 28.F : 23.F,
        .colour = line.tone == OurTurn ? theme::kInk : theme::kPaper,
        .bold = line.tone != Calm},
       line.tone == OurTurn ? theme::kSun
       : line.tone == Alarm ? theme::kBerry
                            : theme::kDeepWater);
}

void draw_turn_clock(Canvas& canvas, const TableLayout& layout, const client::MatchState& match,
                     Time now) {
  if (!match.turn_ends_at || !match.view.turn) return;
  const std::int64_t seconds = count_down_to(*match.turn_ends_at, now).seconds;
  const Rect avatar = layout.sides[*match.view.turn].avatar;
  const Rect clock{avatar.x - 8, avatar.y - 6, 68, 34};
  canvas.fill(clock, seconds <= 3 ? theme::kBerry : theme::kInk, clock.height / 2);
  write(canvas, tr("{0} s", seconds), clock.inset(4, 0), {21, theme::kWhite, Align::Centre, true});
}

Time next_clock_tick(const client::MatchState& match, Time now) {
  return match.turn_ends_at ? count_down_to(*match.turn_ends_at, now).ticks_at : kNever;
}

}  // namespace catfish::gui
