#include "client/gui/match/scene.hpp"

#include "client/core/timing.hpp"
#include "client/gui/animation/easing.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/match/line_and_basket.hpp"
#include "client/gui/sound/sounds.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kNodsOffAfter = std::chrono::seconds(20);

bool is_catching(const Timeline& timeline) {
  return timeline.stage() == Stage::Cast || timeline.stage() == Stage::Reel;
}

/// A hand's size as it is drawn at this moment of the animation.
std::uint32_t count_of(const Timeline& timeline, Seat seat) {
  const bool has_laid = timeline.stage() > Stage::Fly && timeline.play().move.seat == seat;
  return timeline.shown().sizes[seat] - (has_laid ? 1 : 0);
}

art::Mood mood_of(const Scene& scene, const Timeline& timeline, Seat seat) {
  using enum art::Mood;
  const Snapshot& shown = timeline.shown();
  if (scene.outcome)
    return !scene.outcome->winner ? Waiting : scene.outcome->winner == seat ? Winner : Loser;
  if (is_catching(timeline) && timeline.play().move.seat == seat) {
    return timeline.stage() == Stage::Reel && timeline.progress() >= kLandedAt ? Happy : Fishing;
  }
  if (scene.labels[seat].away) return Asleep;
  if (is_catching(timeline)) return Dismayed;
  if (shown.is_last_chance(seat)) return Tense;
  if (shown.turn == seat) return OnTurn;
  if (scene.waited >= timing::kYawnsAfter) return scene.waited >= kNodsOffAfter ? Asleep : Yawning;
  const std::optional<PlayedMove>& last = timeline.last_catch();
  return last && last->move.number == shown.moves && last->move.seat == seat ? Happy : Waiting;
}

void draw_player(Canvas& canvas, const Scene& scene, const Timeline& timeline, Seat seat) {
  const PlayerArea& side = scene.layout.sides[seat];
  const PlayerLabel& label = scene.labels[seat];
  const bool large = side.large;
  const art::Mood mood = mood_of(scene, timeline, seat);
  const bool hops =
      is_catching(timeline) && mood == art::Mood::Happy && !scene.options.reduced_motion;
  if (timeline.shown().turn == seat && !scene.outcome) {
    canvas.fill(side.avatar, theme::kPaper.faded(0.6F), side.avatar.width / 2);
  }
  canvas.picture(
      art::cat(label.avatar, mood),
      side.avatar.moved(
          {0, hops ? -10 * arc((timeline.progress() - kLandedAt) / (1 - kLandedAt)) : 0}),
      {});
  write(canvas, label.name, side.name, {large ? 42.F : 21.F, theme::kWoodInk, Align::Left, true});

  if (timeline.shown().baskets) draw_basket(canvas, side.basket, (*timeline.shown().baskets)[seat]);

  // From across a room, the largest number is read as the score.
  const bool shows_basket =
      timeline.shown().baskets && scene.layout.audience == Audience::Spectator;
  const std::uint32_t count =
      shows_basket ? timeline.shown().score(seat) : count_of(timeline, seat);
  const bool in_danger = timeline.shown().is_last_chance(seat) && !scene.outcome && !shows_basket;
  canvas.fill(side.count, in_danger ? theme::kBerry : theme::kDeepWater, large ? 20 : 14);
  write(canvas, std::to_string(count), side.count.inset(4, 0),
        {large ? 62.F : 30.F, theme::kPaper, Align::Centre, true});
  if (scene.labels.first.wins + scene.labels.second.wins == 0) return;
  write(canvas, trn("{0} win", "{0} wins", label.wins), side.wins,
        {large ? 28.F : 16.F, theme::kWoodInk, large ? Align::Left : Align::Centre});
}

/// From -1 to 1, and positive while `seat` leads.
float lead_of(const Snapshot& snapshot, Seat seat) {
  const auto ours = static_cast<float>(snapshot.score(seat));
  const auto theirs = static_cast<float>(snapshot.score(other(seat)));
  // With baskets both scores start at 0, so the first catch would be a full lead. We measure the
  // lead against half of all the cards instead.
  const auto uncaught =
      static_cast<float>(snapshot.sizes.first + snapshot.sizes.second + snapshot.table.size());
  const float widest = snapshot.baskets ? (ours + theirs + uncaught) / 2 : ours + theirs;
  return std::clamp((ours - theirs) / std::max(widest, 1.F), -1.F, 1.F);
}

void draw_lead(Canvas& canvas, const Scene& scene, const Timeline& timeline) {
  const Seat near = scene.layout.near;
  const BySeat<Avatar> avatars = scene.avatars();
  float lead = lead_of(timeline.shown(), near);
  if (timeline.stage() == Stage::Reel && !scene.options.reduced_motion) {
    lead = std::lerp(lead, lead_of(timeline.after(), near), ease(timeline.progress()));
  }
  Rect room =
      Rect::around(scene.layout.lead.centre(), {std::min(scene.layout.lead.width, 480.F), 38});
  canvas.picture(art::cat(avatars[near], art::Mood::Waiting), room.cut_left(38, 6), {});
  canvas.picture(art::cat(avatars[other(near)], art::Mood::Waiting), room.cut_right(38, 6), {});
  const Rect bar = room.inset(0, 12);
  // The fish swims towards whoever leads, and leaves a trail of their colour.
  const Point middle = bar.centre();
  const Point fish = middle - Point{lead * (bar.width / 2 - 16), 0};
  canvas.fill(bar.inset(-3), theme::kDeepWater, 10);
  canvas.fill(bar.column(0, 2, 2), art::colour_of(avatars[near]).faded(0.6F), 7);
  canvas.fill(bar.column(1, 2, 2), art::colour_of(avatars[other(near)]).faded(0.6F), 7);
  canvas.fill({std::min(fish.x, middle.x), bar.y, std::abs(fish.x - middle.x), bar.height},
              art::colour_of(avatars[lead > 0 ? near : other(near)]), 7);
  canvas.picture(art::fish(), Rect::around(fish, {45, 30}), {.scale = {lead > 0 ? -1.F : 1.F, 1}});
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
  const PlayerArea& side = scene.layout.sides[move.seat];
  const Rect goal = timeline.shown().baskets ? side.basket.moved({0, 24}) : side.count;
  const Rect start = Rect::around(scene.layout.status.centre(), goal.size());
  const bool travels = timeline.stage() == Stage::Reel && !scene.options.reduced_motion;
  const float share = travels ? ease((timeline.progress() - kLandedAt) / (1 - kLandedAt)) : 0;
  pill(canvas, between(start, goal, share).centre(), 200, "+" + std::to_string(move.caught),
       {.size = 32, .bold = true}, theme::kSun);
}

}  // namespace

void draw_pond(Canvas& canvas, const Scene& scene, const Timeline& timeline) {
  const TableLayout& layout = scene.layout;
  const Rect pond = layout.pond;
  canvas.picture(art::pond_with_jetties((layout.water.y - pond.y) / pond.height,
                                        1 - (layout.water.bottom() - pond.y) / pond.height),
                 pond, {});
  if (layout.toolbar.height > 0) canvas.fill(layout.toolbar.inset(0, -1), theme::kDeepWater, 0);
  const Snapshot& shown = timeline.shown();
  if (shown.turn && shown.is_last_chance(*shown.turn) && timeline.stage() <= Stage::Fly &&
      !scene.outcome) {
    canvas.fill(layout.water, theme::kNight.faded(0.45F), 0);
  }
  if (!scene.has_notice) draw_lead(canvas, scene, timeline);
  for (const Seat seat : kSeats) draw_player(canvas, scene, timeline, seat);
  const std::optional<PlayedMove>& last = timeline.last_catch();
  if (!last || is_catching(timeline)) return;
  const bool is_covered =
      last->move.seat == layout.near ? scene.has_spectator_bubble : scene.has_notice;
  if (!is_covered) draw_last_catch(canvas, scene, *last);
}

void draw_cards(Canvas& canvas, const Scene& scene, const Timeline& timeline) {
  const std::vector<Sprite> sprites = place_cards(timeline, scene.layout, scene.options);
  for (const Sprite& sprite : sprites) draw_sprite(canvas, sprite);
  if (!is_catching(timeline)) return;
  const Seat seat = timeline.play().move.seat;
  const PlayerArea& side = scene.layout.sides[seat];
  if (const auto hooked = std::ranges::find_if(sprites, &Sprite::hooked); hooked != sprites.end()) {
    const bool flies = timeline.stage() == Stage::Cast && !scene.options.reduced_motion;
    draw_line(canvas, side.avatar, hooked->rect, flies ? timeline.progress() : 1);
  } else if (timeline.shown().baskets) {
    // The basket is drawn again, so that the catch drops in behind its front.
    draw_basket(canvas, side.basket, (*timeline.shown().baskets)[seat]);
  }
  draw_catch_count(canvas, scene, timeline);
}

Time next_mood_change(Time waiting_since, Time now) {
  if (waiting_since == kNever) return kNever;
  for (const Duration after : {timing::kYawnsAfter, kNodsOffAfter}) {
    if (now < waiting_since + after) return waiting_since + after;
  }
  return kNever;
}

void play_sounds_for(Speaker& speaker, std::span<const StageStart> begun,
                     std::optional<Seat> ours) {
  // After the window was stalled many stages begin at once, and only the last two are heard.
  for (const auto& [stage, move] : begun.last(std::min<std::size_t>(begun.size(), 2))) {
    if (stage == Stage::Cast) {
      speaker.play(sounds::cast());
    } else if (stage == Stage::Reel) {
      speaker.play(sounds::caught(move.caught, ours.value_or(move.seat) == move.seat));
    } else if (stage == Stage::Find ||
               (stage == Stage::Rest && move.number != 0 && move.caught == 0)) {
      speaker.play(sounds::lay(move.number));
    }
  }
}

void draw_small_cards(Canvas& canvas, Rect area, const Cards& cards) {
  const std::vector<Rect> slots = row_slots(area, cards.size());
  for (std::size_t index = 0; index < cards.size(); ++index) {
    canvas.picture(art::card_face(cards[index]), slots[index].moved({area.x - slots[0].x, 0}), {});
  }
}

}  // namespace catfish::gui
