#include "client/gui/match/corner_notes.hpp"

#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

void draw_corner_note(Canvas& canvas, Rect corner, const std::string& line, const TextStyle& style,
                      Colour colour) {
  const float width = std::min(canvas.text_width(line, style) + 1.9F * style.size, corner.width);
  pill(canvas, {corner.x + width / 2, corner.centre().y}, width, line, style, colour);
}

}  // namespace

void draw_match_facts(Canvas& canvas, Rect corner, const client::Summary& match,
                      std::uint32_t moves) {
  std::string line = tr("Move {0}", moves);
  if (match.spectators != 0) line += " · " + tr("{0} watching", match.spectators);
  if (match.preset) line += " · " + tr("Preset");
  draw_corner_note(canvas, corner, line, {16, theme::kFoam}, theme::kDeepWater.faded(0.75F));
}

std::string arena_note(const client::ArenaState& arena, Time now) {
  const std::string place = arena.us ? our_place_in(arena) : tr("Arena");
  return arena.over ? place : place + " · " + arena_time_left(arena, now);
}

void draw_arena_note(Canvas& canvas, Rect& corner, const client::ArenaState& arena, bool has_bubble,
                     Time now) {
  constexpr TextStyle kStyle{20, theme::kSun, Align::Centre, true};
  if (!has_bubble)
    return draw_corner_note(canvas, corner, arena_note(arena, now), kStyle, theme::kInk);
  if (arena.over) return;
  draw_corner_note(canvas, corner.cut_left(88, 4), arena_time_left(arena, now), kStyle,
                   theme::kInk);
}

}  // namespace catfish::gui
