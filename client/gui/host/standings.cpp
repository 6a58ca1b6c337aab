#include "client/gui/host/standings.hpp"

#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/base/text_layout.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/host/paged_grid.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kFixedStandings = 3;
constexpr float kStandingHeight = 36;
constexpr Size kStandingInStrip{300, 34};
constexpr float kStandingsMargin = 5;
constexpr float kStripGap = 6;

std::size_t standings_fitting_in(Rect side) {
  return count_fitting(side.height - 2 * kStandingsMargin, kStandingHeight);
}

}  // namespace

Rect cut_strip_for_standings(Rect& room, float least, Rect side, const client::ArenaState& arena) {
  const std::size_t others =
      arena.rows.size() - std::min(arena.rows.size(), standings_fitting_in(side));
  const std::size_t columns = PagedGrid{room, kStandingInStrip}.columns();
  const std::size_t rows =
      std::min((others + columns - 1) / columns,
               count_fitting(room.height - least - kStripGap - 2 * kStandingsMargin,
                             kStandingInStrip.height));
  if (rows == 0) return {};
  return room.cut_bottom(static_cast<float>(rows) * kStandingInStrip.height + 2 * kStandingsMargin,
                         kStripGap);
}

void draw_standings(Canvas& canvas, Rect side, Rect strip, const client::ArenaState& arena,
                    std::size_t page) {
  const bool has_strip = strip.height > 0;
  const std::size_t staying =
      std::min(arena.rows.size(), has_strip ? standings_fitting_in(side) : kFixedStandings);
  canvas.fill(side, theme::kPaper, theme::kRadius);
  side = side.inset(0, kStandingsMargin);
  if (arena.rows.empty()) {
    write(canvas, tr("Nobody has joined yet."), side.inset(8, 0),
          {25, theme::kFaintInk, Align::Centre});
  }
  for (std::size_t index = 0; index < staying; ++index) {
    draw_arena_row(canvas, side.cut_top(kStandingHeight).inset(8, 0), arena.rows[index]);
  }
  const std::size_t others = arena.rows.size() - staying;
  const PagedGrid grid = has_strip ? PagedGrid{strip.inset(0, kStandingsMargin), kStandingInStrip}
                                   : PagedGrid{side, {side.width, kStandingHeight}};
  if (has_strip) {
    canvas.fill(strip, theme::kPaper, theme::kRadius);
  } else if (others > grid.capacity()) {
    canvas.fill({side.x + 8, side.y - 1, side.width - 16, 2}, theme::kSand, 1);
  }
  grid.show(others, page, [&](std::size_t index, Rect cell) {
    // Without a line, one pupil's points would run into the next column's place.
    if (cell.x > grid.room.x)
      canvas.fill({cell.x - 1, cell.y, 2, cell.height}, theme::kShallows, 0);
    draw_arena_row(canvas, cell.inset(has_strip ? 12 : 8, 0), arena.rows[staying + index]);
  });
}

}  // namespace catfish::gui
