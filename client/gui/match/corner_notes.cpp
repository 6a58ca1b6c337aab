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

void draw_arena_note(Canvas& canvas, Rect corner, const client::ArenaState& arena, Time now) {
  std::string line = arena.us ? our_place_in(arena) : tr("Arena");
  if (!arena.over) line += " · " + arena_time_left(arena, now);
  draw_corner_note(canvas, corner, line, {20, theme::kSun, Align::Centre, true}, theme::kInk);
}

}  // namespace catfish::gui
