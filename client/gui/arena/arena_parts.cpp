#include "client/gui/arena/arena_parts.hpp"

#include <array>
#include <cmath>

#include "client/gui/art/art.hpp"
#include "client/gui/screens/countdown.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

constexpr std::array kMedals = {theme::kSun, rgb(0xD5DCE4), rgb(0xE3A672)};

bool has_medal(const client::ArenaRow& row) {
  return row.points > 0 && row.place >= 1 && row.place <= kMedals.size();
}

std::int64_t arena_seconds_left(const client::ArenaState& arena, Time now) {
  return count_down_to(arena.ends_at.value_or(now + arena.left), now).seconds;
}

void show_standing(Canvas& canvas, Rect row, const client::ArenaRow& one, bool is_us) {
  canvas.fill(row.inset(0, -2), is_us ? theme::kFoam : theme::kSand.faded(0.35F), 10);
  if (is_us) canvas.outline(row.inset(0, -2), theme::kWater, 10, 2.5F);
  row = row.inset(8, 0);
  write(canvas,
        std::to_string(one.wins) + " / " + std::to_string(one.losses) + " / " +
            std::to_string(one.draws),
        row.cut_right(130, 8), {theme::kSmallText, theme::kFaintInk, Align::Right});
  draw_arena_row(canvas, row, one);
}

void draw_step(Canvas& canvas, Rect column, const client::ArenaRow& one, Colour ink) {
  const float unit = std::floor(std::min(column.height / 14, column.width / 6));
  Rect step = column.cut_bottom(unit * (8 - 1.5F * static_cast<float>(one.place)));
  canvas.fill(step, kMedals.at(one.place - 1), theme::kRadius);
  step.cut_top(unit * 0.2F);
  write(canvas, std::to_string(one.place), step.cut_top(unit * 2),
        {std::floor(unit * 1.7F), theme::kInk, Align::Centre, true});
  write(canvas, trn("{0} point", "{0} points", one.points), step.cut_top(unit).inset(4, 0),
        {std::floor(unit * 0.8F), theme::kInk, Align::Centre});
  draw_square(canvas,
              art::cat(one.avatar.value_or(Avatar::Ginger),
                       one.place == 1 ? art::Mood::Winner : art::Mood::Happy),
              column.cut_bottom(unit * 5));
  write(canvas, name_and_tag(one.name, one.tag), column.cut_bottom(unit * 1.8F),
        {unit, ink, Align::Centre, true});
}

}  // namespace

std::string arena_time_left(const client::ArenaState& arena, Time now) {
  const std::int64_t seconds = arena_seconds_left(arena, now);
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

Time next_arena_tick(const std::optional<client::ArenaState>& arena, Time now) {
  return arena && !arena->over && arena->ends_at ? count_down_to(*arena->ends_at, now).ticks_at
                                                 : kNever;
}

std::string arena_in_brief(const client::ArenaState& arena) {
  return deck_name(arena.game) + " · " + trn("{0} player", "{0} players", arena.entrants);
}

std::string our_place_in(const client::ArenaState& arena) {
  return arena.us ? tr("Place {0} of {1}", arena.us->place, arena.entrants) : "";
}

void write_name(Canvas& canvas, const std::string& name, const std::string& tag, Rect box,
                const TextStyle& style) {
  if (tag.empty()) {
    write(canvas, name, box, style);
    return;
  }
  const TextStyle small{std::floor(style.size * 0.75F), style.colour};
  const float tag_width = canvas.text_width("#" + tag, small) + 1;
  Rect rest = box;
  rest.cut_left(write(canvas, name, box.cut_left(box.width - tag_width - 4), style), 4);
  write(canvas, "#" + tag, rest, small);
}

void draw_arena_clock(Canvas& canvas, Rect room, const client::ArenaState& arena, Time now) {
  const bool is_ending = !arena.over && arena_seconds_left(arena, now) <= 30;
  canvas.fill(room, is_ending ? theme::kBerry : theme::kInk, theme::kRadius);
  room = room.inset(8, 4);
  if (arena.over) {
    write(canvas, tr("Final standings"), room, {32, theme::kSun, Align::Centre, true});
    return;
  }
  write(canvas, arena.ends_at ? tr("Time left in the arena") : tr("The clock is paused"),
        room.cut_top(26), {19, theme::kFoam, Align::Centre});
  write(canvas, arena_time_left(arena, now), room,
        {std::floor(room.height * 0.9F), theme::kSun, Align::Centre, true});
}

void draw_arena_row(Canvas& canvas, Rect row, const client::ArenaRow& one) {
  const float size = std::floor(row.height * 0.68F);
  const Rect place = row.cut_left(row.height, 4);
  if (has_medal(one)) canvas.fill(place.inset(1), kMedals.at(one.place - 1), place.width / 2);
  write(canvas, std::to_string(one.place), place, {size - 2, theme::kInk, Align::Centre, true});
  draw_square(canvas, art::cat(one.avatar.value_or(Avatar::Ginger), art::Mood::Waiting),
              row.cut_left(row.height, 6));
  write(canvas, std::to_string(one.points), row.cut_right(size * 1.6F, 4),
        {size, theme::kInk, Align::Right, true});
  write_name(canvas, one.name, one.tag, row, {.size = size});
}

void show_arena_standings(Ui& ui, Rect room, const client::ArenaState& arena, std::size_t& first) {
  constexpr float kRow = 30;
  Canvas& canvas = ui.canvas();
  if (arena.rows.empty()) return show_empty_note(canvas, room, tr("Nobody has joined yet."));
  const float width = room.width - kRoomForTheBar;
  Rect heading = room.cut_top(26, 6).cut_left(width).inset(8, 0);
  constexpr TextStyle kHeading{15, theme::kFaintInk, Align::Right};
  write(canvas, tr("Won") + " / " + tr("Lost") + " / " + tr("Tied"), heading.cut_right(130, 8),
        kHeading);
  write(canvas, tr("Points"), heading.cut_right(80), kHeading);
  write(canvas, tr("Standings"), heading, {.size = theme::kSmallText, .bold = true});

  const Rect spare = arena.us ? room.cut_bottom(kRow, 8) : Rect();
  bool shows_us = false;
  list(ui, room, "arena standings", arena.rows.size(), kRow, first,
       [&](std::size_t index, Rect row) {
         const client::ArenaRow& one = arena.rows[index];
         const bool is_us =
             arena.us && one.person == arena.us->person && one.name == arena.us->name;
         shows_us = shows_us || is_us;
         show_standing(canvas, row.cut_left(width), one, is_us);
       });
  if (arena.us && !shows_us) show_standing(canvas, Rect(spare).cut_left(width), *arena.us, true);
}

void draw_podium(Canvas& canvas, Rect room, const client::ArenaState& arena, Colour ink) {
  constexpr std::array kColumns = {1, 0, 2};
  if (arena.rows.empty() || !has_medal(arena.rows.front())) {
    write(canvas, tr("Nobody scored a point."), room, {theme::kHeadingText, ink, Align::Centre});
    return;
  }
  // Those who share a place with one of the three, but have no step to stand on.
  std::string others;
  for (std::size_t index = kColumns.size();
       index < arena.rows.size() && has_medal(arena.rows[index]); ++index) {
    others +=
        (others.empty() ? "" : ", ") + name_and_tag(arena.rows[index].name, arena.rows[index].tag);
  }
  if (!others.empty()) {
    const float height = std::floor(room.height / 12);
    write(canvas, tr("Also in place {0}: {1}", arena.rows[2].place, others),
          room.cut_bottom(height, 4), {std::floor(height * 0.62F), ink, Align::Centre, true});
  }
  for (std::size_t index = 0; index < std::min(kColumns.size(), arena.rows.size()); ++index) {
    if (!has_medal(arena.rows[index])) break;
    draw_step(canvas, room.column(kColumns.at(index), 3, 8), arena.rows[index], ink);
  }
}

}  // namespace catfish::gui
