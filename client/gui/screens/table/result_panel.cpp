#include "client/gui/screens/table/result_panel.hpp"

#include "client/gui/animation/confetti.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/table/scene.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/sound/sounds.hpp"

namespace catfish::gui {
namespace {

// Whoever was tapping Enter to play must not ask for a rematch by accident.
constexpr Duration kEnterIsDeafFor{1500};
constexpr TextStyle kCaption{theme::kSmallText, theme::kFaintInk};

void show_headline(Canvas& canvas, Rect room, const client::MatchState& match) {
  const client::Ending& ending = *match.ending;
  const Outcome& outcome = ending.record.outcome;
  const BySeat<std::string> names = shown_names(match.summary);
  const Seat star = outcome.winner.value_or(match.view.seat.value_or(Seat::First));
  canvas.picture(art::cat(coat_of(star), outcome.winner ? art::Mood::Winner : art::Mood::Waiting),
                 room.cut_left(room.height, 16), {});

  const Seat near = match.view.seat.value_or(Seat::First);
  Rect score = room.cut_right(130, 12).inset(0, 20);
  canvas.fill(score, theme::kSand.faded(0.6F), theme::kRadius);
  write(canvas, tr("Score"), score.cut_top(30), {16, theme::kFaintInk, Align::Centre});
  write(canvas,
        std::to_string(match.summary.players[near]->wins) + " : " +
            std::to_string(match.summary.players[other(near)]->wins),
        score.cut_top(40).inset(6, 0), {32, theme::kInk, Align::Centre, true});

  const bool we_won = match.view.seat && outcome.winner == match.view.seat;
  room = Rect::around(room.centre(), {room.width, ending.if_played_out ? 110.F : 86.F});
  write(canvas, we_won ? tr("You win!") : headline_for(outcome, names), room.cut_top(56),
        {.size = 44, .bold = true});
  write(canvas,
        reason_for(outcome, names) + " · " + trn("{0} move", "{0} moves", ending.record.moves),
        room.cut_top(28), {19, theme::kFaintInk});
  if (!ending.if_played_out) return;
  const std::optional<Seat> would_win = ending.if_played_out->winner;
  write(canvas,
        would_win ? tr("Played to the end, {0} would have won", names[*would_win])
                  : tr("Played to the end, it would have been a draw"),
        room, {19, theme::kAmber});
}

void show_verdict(Canvas& canvas, Rect row, fair::Verdict verdict) {
  const bool warns = is_warning(verdict);
  const bool preset = verdict == fair::Verdict::Preset;
  const Colour ink = warns ? theme::kWhite : preset ? theme::kAmber : rgb(0x23703C);
  canvas.fill(row, warns ? theme::kBerry : ink.faded(0.12F), 10);
  row = row.inset(10, 5);
  canvas.picture(art::symbol(warns    ? art::Symbol::Warning
                             : preset ? art::Symbol::Eye
                                      : art::Symbol::Tick,
                             ink),
                 row.cut_left(row.height, 8), {});
  write(canvas, sentence_for(verdict), row, {.size = 19, .colour = ink, .bold = warns});
}

}  // namespace

ResultPanel::ResultPanel(Context context, const client::MatchState& match, bool live, Time now)
    : context_(context), stats_(stats_of(match.ending->record)), shown_at_(now) {
  if (!live) return;
  const std::optional<Seat> winner = match.ending->record.outcome.winner;
  confetti_ = winner && match.view.seat.value_or(*winner) == *winner;
  context.speaker.play(confetti_ ? sounds::win() : winner ? sounds::lose() : sounds::draw());
}

void ResultPanel::show(Ui& ui, const client::MatchState& match, const TableLayout& layout) {
  Canvas& canvas = ui.canvas();
  if (hidden_) {
    button(ui, Rect::around(layout.status.centre(), {220, 46}), tr("Show the result"),
           [this] { hidden_ = false; }, {.look = Look::Primary, .is_default = true});
    return;
  }
  const Rect above_toolbar{0, 0, canvas.size().width, layout.toolbar.y};
  canvas.fill(above_toolbar, rgb(0x06242C).faded(0.35F), 0);
  if (celebrates(ui.now())) draw_confetti(canvas, ui.now() - shown_at_);
  Rect room = Rect::around(above_toolbar.centre(), {760, 480});
  panel(canvas, room);
  room = room.inset(theme::kMargin, 20);
  show_headline(canvas, room.cut_top(124, 8), match);
  show_buttons(ui, room.cut_bottom(theme::kControlHeight, 12), match);
  show_verdict(canvas, room.cut_bottom(36, 12), match.ending->verdict);
  show_chart(canvas, room, shown_names(match.summary), layout.near);
}

Time ResultPanel::next_change(Time now) const {
  return celebrates(now) ? now : kNever;
}

void ResultPanel::show_chart(Canvas& canvas, Rect room, const BySeat<std::string>& names,
                             Seat near) const {
  if (stats_.biggest_catch) {
    const auto& [move, caught] = *stats_.biggest_catch;
    Rect side = room.cut_right(250, 20);
    write(canvas, tr("Biggest catch"), side.cut_top(24, 4), kCaption);
    write(canvas, tr("{0} cards", move.caught), side.cut_top(32), {.size = 25, .bold = true});
    write(canvas, tr("{0}, move {1}", names[move.seat], move.number), side.cut_top(26, 8),
          kCaption);
    draw_small_cards(canvas, side.cut_top(91), caught);
  }
  write(canvas, tr("Who led"), room.cut_top(24, 4), kCaption);
  canvas.fill(room, theme::kSand.faded(0.45F), 10);
  room = room.inset(10, 8);
  Rect cats = room.cut_left(44, 6);
  canvas.picture(art::cat(coat_of(other(near)), art::Mood::Waiting), cats.cut_bottom(44), {});
  canvas.picture(art::cat(coat_of(near), art::Mood::Waiting), cats.cut_top(44), {});
  draw_lead_chart(canvas, room, stats_, near);
}

void ResultPanel::show_buttons(Ui& ui, Rect row, const client::MatchState& match) {
  button(ui, row.cut_left(120, 10), tr("Leave"), context_.gives(command::LeaveMatch{}),
         {.id = "leave the result"});
  button(ui, row.cut_left(120, 10), tr("Replay"),
         context_.opens(screen::Replay{match.ending->record}));
  button(ui, row.cut_left(150, 10), tr("See the table"), [this] { hidden_ = true; },
         {.text_size = 19});
  if (!match.view.seat) {
    write(ui.canvas(),
          context_.app.is_projector() ? tr("The next match follows") : tr("A rematch follows here"),
          row, {theme::kSmallText, theme::kFaintInk, Align::Right});
    return;
  }
  const client::Player& us = *match.summary.players[*match.view.seat];
  const client::Player& them = *match.summary.players[other(*match.view.seat)];
  const std::string label = them.left    ? tr("Your opponent left")
                            : us.ready   ? tr("Waiting...")
                            : them.ready ? tr("Accept the rematch")
                                         : tr("Rematch");
  button(ui, row, label, context_.gives(client::command::Ready{}),
         {.look = Look::Primary,
          .enabled = !them.left && !us.ready,
          .is_default = ui.now() - shown_at_ >= kEnterIsDeafFor});
}

bool ResultPanel::celebrates(Time now) const {
  return confetti_ && !context_.settings.reduced_motion && now - shown_at_ < kConfettiLasts;
}

}  // namespace catfish::gui
