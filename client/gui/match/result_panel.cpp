#include "client/gui/match/result_panel.hpp"

#include "client/gui/animation/confetti.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/match/queue_parts.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/sound/sounds.hpp"

namespace catfish::gui {
namespace {

constexpr TextStyle kCaption{theme::kSmallText, theme::kFaintInk};

Rect panel_in(const TableLayout& layout) {
  return Rect::around({layout.toolbar.centre().x, layout.toolbar.y / 2 + 20}, {760, 480});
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

/// The wins of both players over their rematches.
std::vector<client::RoomScore> score_of_the_seats(const Scene& scene) {
  std::vector<client::RoomScore> scores;
  for (const Seat seat : {scene.layout.near, other(scene.layout.near)}) {
    scores.push_back({.name = scene.labels[seat].name, .wins = scene.labels[seat].wins});
  }
  return scores;
}

void show_note(Ui& ui, Rect row, const ResultOffer& offer) {
  if (offer.change_game) {
    button(ui, row.cut_right(170, 10), tr("Change game"), offer.change_game,
           {.enabled = offer.is_open, .text_size = 19});
  }

  write(ui.canvas(), offer.note, row, {.size = 19, .colour = theme::kAmber, .bold = true});
}

}  // namespace

ResultPanel::ResultPanel(Context context, Result result, bool live, Time now)
    : context_(context),
      result_(std::move(result)),
      stats_(stats_of(result_.record)),
      shown_at_(now) {
  // The verdict matters little when the player's own computer dealt a game against itself.
  const AppState& app = context.app;
  folds_verdict_ = result_.verdict == fair::Verdict::Verified &&
                   (app.is_on_private_server() || (app.is_hosting() && app.plays_the_computer()));
  if (!live) return;
  const std::optional<Seat> winner = result_.record.outcome.winner;
  confetti_ = winner && result_.seat.value_or(*winner) == *winner;
  context.speaker.play(confetti_ ? sounds::win() : winner ? sounds::lose() : sounds::draw());
}

void ResultPanel::show(Ui& ui, const Scene& scene, const ResultOffer& offer) {
  Canvas& canvas = ui.canvas();
  const TableLayout& layout = scene.layout;
  if (hidden_) {
    button(ui, Rect::around(layout.status.centre(), {220, 46}), tr("Show the result"),
           [this] { hidden_ = false; }, {.look = Look::Primary, .is_default = true});
    return;
  }
  canvas.fill({0, 0, canvas.size().width, layout.toolbar.y}, theme::kNight.faded(0.35F), 0);
  if (celebrates(ui.now())) draw_confetti(canvas, ui.now() - shown_at_);
  Rect room = panel_in(layout);
  panel(canvas, room);
  room = room.inset(theme::kMargin, 20);
  Rect top = room.cut_top(124, 8);
  draw_score(canvas, top.cut_right(160, 12).moved({0, 8}),
             offer.scores.empty() ? score_of_the_seats(scene) : offer.scores);
  show_headline(canvas, top, scene);
  const Rect buttons = room.cut_bottom(theme::kControlHeight, 10);
  if (offer.change_game || !offer.note.empty()) {
    show_note(ui, room.cut_bottom(40, 8), offer);
  }
  show_buttons(ui, buttons, offer, scene.avatars());
  if (folds_verdict_) {
    // It shares the line that says why a game against the computer doesn't count.
    Rect line = Rect(room).cut_bottom(22);
    details_button(ui, line, "verdict", [this] { folds_verdict_ = false; });
  } else if (result_.verdict) {
    show_verdict(canvas, room.cut_bottom(36, 10), *result_.verdict);
  }
  if (result_.not_counted || result_.too_late_for_arena) {
    write(canvas,
          result_.not_counted ? sentence_for(*result_.not_counted)
                              : tr("The arena ended first, so this match gives no points there."),
          room.cut_bottom(22, 4), {theme::kSmallText, theme::kAmber});
  }
  show_chart(canvas, room, scene);
}

TableLayout ResultPanel::around_it(TableLayout layout) const {
  if (hidden_) return layout;
  const Rect covered = panel_in(layout);
  PlayerArea& near = layout.sides[layout.near];
  near.speech.y = near.last_catch.y = covered.bottom() + 8;
  layout.sides[other(layout.near)].speech.y = covered.y - 8 - near.speech.height;
  // In its own place it would cover the score, so it lies over the chart.
  layout.box = {covered.x + theme::kMargin, covered.y + 154, covered.width - 2 * theme::kMargin,
                154};
  return layout;
}

Time ResultPanel::next_change(Time now) const {
  return celebrates(now) ? now : kNever;
}

void ResultPanel::show_headline(Canvas& canvas, Rect room, const Scene& scene) const {
  const Outcome& outcome = result_.record.outcome;
  const BySeat<std::string> names{scene.labels.first.name, scene.labels.second.name};
  const Seat near = scene.layout.near;
  canvas.picture(art::cat(scene.labels[outcome.winner.value_or(near)].avatar,
                          outcome.winner ? art::Mood::Winner : art::Mood::Waiting),
                 room.cut_left(room.height, 16), {});

  // With choices, nobody can tell how a match that was cut short would have ended.
  const bool foretells = result_.if_played_out && most_choices(result_.record.rules) == 1;
  const bool we_won = result_.seat && outcome.winner == result_.seat;
  room = Rect::around(room.centre(), {room.width, foretells ? 110.F : 86.F});
  write(canvas, we_won ? tr("You win!") : headline_for(outcome, names), room.cut_top(56),
        {.size = 44, .bold = true});
  write(canvas,
        reason_for(outcome, names, stats_.end.basket_sizes()) + " · " +
            trn("{0} move", "{0} moves", result_.record.moves),
        room.cut_top(28), {19, theme::kFaintInk});
  if (!foretells) return;
  const std::optional<Seat> would_win = result_.if_played_out->winner;
  write(canvas,
        would_win ? tr("Played to the end, {0} would have won", names[*would_win])
                  : tr("Played to the end, it would have been a draw"),
        room, {19, theme::kAmber});
}

void ResultPanel::show_chart(Canvas& canvas, Rect room, const Scene& scene) const {
  const Seat near = scene.layout.near;
  if (stats_.biggest_catch) {
    const auto& [move, caught] = *stats_.biggest_catch;
    Rect side = room.cut_right(250, 20);
    write(canvas, tr("Biggest catch"), side.cut_top(24, 4), kCaption);
    write(canvas, tr("{0} cards", move.caught), side.cut_top(32), {.size = 25, .bold = true});
    write(canvas, tr("{0}, move {1}", scene.labels[move.seat].name, move.number),
          side.cut_top(26, 6), kCaption);
    draw_small_cards(canvas, side.cut_top(std::min(side.height, 91.F)), caught);
  }
  write(canvas, tr("Who led"), room.cut_top(24, 4), kCaption);
  canvas.fill(room, theme::kSand.faded(0.45F), 10);
  room = room.inset(10, 8);
  Rect cats = room.cut_left(44, 6);
  const BySeat<Avatar> avatars = scene.avatars();
  canvas.picture(art::cat(avatars[other(near)], art::Mood::Waiting), cats.cut_bottom(44), {});
  canvas.picture(art::cat(avatars[near], art::Mood::Waiting), cats.cut_top(44), {});
  draw_lead_chart(canvas, room, stats_, near, avatars);
}

void ResultPanel::show_buttons(Ui& ui, Rect row, const ResultOffer& offer, BySeat<Avatar> avatars) {
  const std::string leave = offer.leave_label.empty() ? tr("Leave") : offer.leave_label;
  if (offer.leave) {
    button(ui, row.cut_left(std::max(button_width(ui.canvas(), leave), 120.F), 10), leave,
           offer.leave, {.enabled = offer.is_open, .id = "leave the result"});
  }
  button(ui, row.cut_left(120, 10), tr("Replay"),
         context_.opens(screen::Replay{result_.record, result_.seat, avatars}),
         {.enabled = offer.is_open});
  button(ui, row.cut_left(150, 10), tr("See the table"), [this] { hidden_ = true; },
         {.enabled = offer.is_open, .text_size = 19});
  if (offer.has_no_rematch) {
    write(ui.canvas(), offer.rematch_label, row,
          {theme::kSmallText, theme::kFaintInk, Align::Right});
    return;
  }
  button(ui, row, offer.rematch_label, offer.rematch,
         {.look = Look::Primary, .enabled = offer.is_open && offer.rematch, .is_default = true});
}

bool ResultPanel::celebrates(Time now) const {
  return confetti_ && !context_.settings.reduced_motion && now - shown_at_ < kConfettiLasts;
}

}  // namespace catfish::gui
