#include "client/gui/screens/table/scene.hpp"

#include "client/gui/animation/easing.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/sound/sounds.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

bool is_catching(const Timeline& timeline) {
  return timeline.stage() == Stage::Glow || timeline.stage() == Stage::Sweep;
}

/// A hand's size as it is drawn at this moment of the animation.
std::uint32_t count_of(const Timeline& timeline, Seat seat) {
  const bool has_laid = is_catching(timeline) && timeline.play().move.seat == seat;
  return timeline.shown().sizes[seat] - (has_laid ? 1 : 0);
}

art::Mood mood_of(const Scene& scene, const Timeline& timeline, Seat seat) {
  using enum art::Mood;
  const Snapshot& shown = timeline.shown();
  if (scene.outcome)
    return !scene.outcome->winner ? Waiting : scene.outcome->winner == seat ? Winner : Loser;
  if (scene.labels[seat].away) return Asleep;
  if (is_catching(timeline)) return timeline.play().move.seat == seat ? Happy : Dismayed;
  if (shown.sizes[seat] == 1) return Tense;
  const std::optional<PlayedMove>& last = timeline.last_catch();
  if (last && last->move.number == shown.moves && last->move.seat == seat) return Happy;
  return shown.turn == seat ? OnTurn : Waiting;
}

void draw_player(Canvas& canvas, const Scene& scene, const Timeline& timeline, Seat seat) {
  const PlayerArea& side = scene.layout.sides[seat];
  const PlayerLabel& label = scene.labels[seat];
  const bool large = scene.layout.audience == Audience::Spectator;
  const art::Mood mood = mood_of(scene, timeline, seat);
  const bool hops =
      is_catching(timeline) && mood == art::Mood::Happy && !scene.options.reduced_motion;
  if (timeline.shown().turn == seat && !scene.outcome) {
    canvas.fill(side.cat, theme::kPaper.faded(0.6F), side.cat.width / 2);
  }
  canvas.picture(art::cat(coat_of(seat), mood),
                 side.cat.moved({0, hops ? -10 * arc(timeline.progress()) : 0}), {});
  write(canvas, label.name, side.name, {large ? 42.F : 21.F, theme::kWoodInk, Align::Left, true});

  const std::uint32_t count = count_of(timeline, seat);
  const bool in_danger = timeline.shown().sizes[seat] == 1 && !scene.outcome;
  canvas.fill(side.count, in_danger ? theme::kBerry : theme::kDeepWater, large ? 20 : 14);
  write(canvas, std::to_string(count), side.count.inset(4, 0),
        {large ? 62.F : 30.F, theme::kPaper, Align::Centre, true});
  if (scene.labels.first.wins + scene.labels.second.wins == 0) return;
  write(canvas, trn("{0} win", "{0} wins", label.wins), side.wins,
        {large ? 28.F : 16.F, theme::kWoodInk, large ? Align::Left : Align::Centre});
}

void draw_lead(Canvas& canvas, const Scene& scene, const Timeline& timeline) {
  const Seat near = scene.layout.near;
  const auto share_in = [near](const Snapshot& snapshot) {
    const auto all = static_cast<float>(snapshot.sizes.first + snapshot.sizes.second);
    return all == 0 ? 0.5F : static_cast<float>(snapshot.sizes[near]) / all;
  };
  float share = share_in(timeline.shown());
  if (timeline.stage() == Stage::Sweep && !scene.options.reduced_motion) {
    share = std::lerp(share, share_in(timeline.after()), ease(timeline.progress()));
  }
  Rect room =
      Rect::around(scene.layout.lead.centre(), {std::min(scene.layout.lead.width, 480.F), 38});
  canvas.picture(art::cat(coat_of(near), art::Mood::Waiting), room.cut_left(38, 6), {});
  canvas.picture(art::cat(coat_of(other(near)), art::Mood::Waiting), room.cut_right(38, 6), {});
  const Rect bar = room.inset(0, 12);
  canvas.fill(bar.inset(-3), theme::kDeepWater, 10);
  canvas.fill(bar, colour_of(other(near)), 7);
  canvas.fill({bar.x, bar.y, bar.width * share, bar.height}, colour_of(near), 7);
  canvas.fill(Rect::around(bar.centre(), {2, bar.height}), theme::kDeepWater.faded(0.6F), 0);
  // The fish swims towards whoever leads.
  const Point fish{bar.x + std::clamp(bar.width * share, 16.F, bar.width - 16), bar.centre().y};
  canvas.picture(art::fish(), Rect::around(fish, {45, 30}),
                 {.scale = {share > 0.5F ? -1.F : 1.F, 1}});
}

void draw_last_catch(Canvas& canvas, const Scene& scene, const PlayedMove& play) {
  Rect strip = scene.layout.sides[play.move.seat].last_catch;
  strip = strip.cut_right(std::min(strip.width, 110 + 24 * static_cast<float>(play.caught.size())));
  canvas.fill(strip, theme::kDeepWater.faded(0.75F), 12);
  strip = strip.inset(8, 4);
  write(canvas, "+" + std::to_string(play.caught.size()), strip.cut_left(52, 4),
        {24, theme::kSun, Align::Centre, true});
  // Only their top halves show, so that the corners can be large enough to read.
  canvas.clip(strip.inset(-2, 0).moved({0, 4}));
  draw_small_cards(canvas, {strip.x, strip.y + 4, strip.width, 84}, play.caught);
  canvas.clip(std::nullopt);
}

void draw_catch_count(Canvas& canvas, const Scene& scene, const Timeline& timeline) {
  const Move& move = timeline.play().move;
  const Rect goal = scene.layout.sides[move.seat].count;
  const Rect start =
      Rect::around({scene.layout.row.centre().x, scene.layout.status.centre().y}, goal.size());
  const bool travels = timeline.stage() == Stage::Sweep && !scene.options.reduced_motion;
  const Point at = between(start, goal, travels ? ease(timeline.progress()) : 0).centre();
  pill(canvas, at, 200, "+" + std::to_string(move.caught), {.size = 32, .bold = true}, theme::kSun);
}

}  // namespace

void draw_scene(Canvas& canvas, const Scene& scene, const Timeline& timeline) {
  const TableLayout& layout = scene.layout;
  const Rect above_toolbar{0, 0, canvas.size().width, layout.toolbar.y};
  canvas.picture(art::pond_with_jetties(layout.water.y / above_toolbar.height,
                                        1 - layout.water.bottom() / above_toolbar.height),
                 above_toolbar, {});
  canvas.fill(layout.toolbar.inset(0, -1), theme::kDeepWater, 0);
  const Snapshot& shown = timeline.shown();
  if (shown.turn && shown.sizes[*shown.turn] == 1 && !is_catching(timeline) && !scene.outcome) {
    canvas.fill(layout.water, rgb(0x06242C).faded(0.45F), 0);
  }
  draw_lead(canvas, scene, timeline);
  for (const Seat seat : kSeats) draw_player(canvas, scene, timeline, seat);
  if (timeline.last_catch() && !is_catching(timeline)) {
    draw_last_catch(canvas, scene, *timeline.last_catch());
  }
  for (const Sprite& sprite : place_cards(timeline, layout, scene.options))
    draw_sprite(canvas, sprite);
  if (is_catching(timeline)) draw_catch_count(canvas, scene, timeline);
}

void play_sound_for(Speaker& speaker, const StageStart& start, std::optional<Seat> ours) {
  const Move& move = start.move;
  if (start.stage == Stage::Glow) {
    speaker.play(sounds::caught(move.caught, ours.value_or(move.seat) == move.seat));
  } else if (start.stage == Stage::Rest && move.number != 0 && move.caught == 0) {
    speaker.play(sounds::lay(move.number));
  }
}

Colour colour_of(Seat seat) {
  return seat == Seat::First ? theme::kFirstSeat : theme::kSecondSeat;
}

void draw_small_cards(Canvas& canvas, Rect area, const Cards& cards) {
  const std::vector<Rect> slots = row_slots(area, cards.size());
  for (std::size_t index = 0; index < cards.size(); ++index) {
    canvas.picture(art::card_face(cards[index]), slots[index].moved({area.x - slots[0].x, 0}), {});
  }
}

}  // namespace catfish::gui
