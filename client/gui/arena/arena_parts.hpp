#pragma once

#include <optional>
#include <string>

#include "client/core/state.hpp"
#include "client/gui/widgets/ui.hpp"

/// What the screens that show an arena share.
namespace catfish::gui {

/// "4:07".
std::string arena_time_left(const client::ArenaState& arena, Time now);
/// When that next changes.
Time next_arena_tick(const std::optional<client::ArenaState>& arena, Time now);
/// The game, and how many take part.
std::string arena_in_brief(const client::ArenaState& arena);
/// "Place 3 of 30". Empty if we have none.
std::string our_place_in(const client::ArenaState& arena);

/// As write(), but only the name is ever cut short.
void write_name(Canvas& canvas, const std::string& name, const std::string& tag, Rect box,
                const TextStyle& style);
/// Its figures are as large as `room` allows.
void draw_arena_clock(Canvas& canvas, Rect room, const client::ArenaState& arena, Time now);
/// Rank, avatar, name and points, in type that suits the row's height.
void draw_arena_row(Canvas& canvas, Rect row, const client::ArenaRow& one);
/// A list to scroll, for a light background. Our own row is marked, and always in sight.
void show_arena_standings(Ui& ui, Rect room, const client::ArenaState& arena, std::size_t& first);
/// The best three on their steps. `ink` is for their names.
void draw_podium(Canvas& canvas, Rect room, const client::ArenaState& arena, Colour ink);

}  // namespace catfish::gui
