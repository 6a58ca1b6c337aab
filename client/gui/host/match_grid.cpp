#include "client/gui/host/match_grid.hpp"

#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

constexpr float kCellHeight = 58;
constexpr float kCellGap = 6;

void draw_match_cell(Canvas& canvas, Rect cell, const client::BoardMatch& match, bool is_featured) {
  const client::Summary& summary = match.summary;
  canvas.fill(cell, is_featured ? theme::kSun : theme::kPaper, 10);
  cell = cell.inset(6, 2);
  if (cell.width > 200) {
    const Rect last_card = Rect::around(cell.cut_right(35, 6).centre(), {35, 49});
    if (!match.table.empty()) canvas.picture(art::card_face(match.table.back()), last_card, {});
  }

  const float height = cell.height / 2;
  for (const Seat seat : {Seat::Second, Seat::First}) {
    Rect line = cell.cut_top(height);
    const std::optional<client::Player>& player = summary.players[seat];
    if (!player) continue;
    const bool sleeps = summary.paused || !player->connected;
    const art::Mood awake = match.turn == seat ? art::Mood::OnTurn : art::Mood::Waiting;
    draw_square(canvas, art::cat(avatar_of(summary, seat), sleeps ? art::Mood::Asleep : awake),
                line.cut_left(height, 4));
    const Colour ink = sleeps ? theme::kFaintInk : theme::kInk;
    write(canvas, std::to_string(summary.rules.baskets ? player->basket : player->cards),
          line.cut_right(32, 2), {23, ink, Align::Right, true});
    write_name(canvas, name_of(*player), player->tag, line, {22, ink});
  }
}

}  // namespace

void draw_match_grid(Canvas& canvas, Rect& room, float least, const client::Board& board,
                     MatchId featured, std::size_t expected) {
  constexpr float kStep = kCellHeight + kCellGap;
  const std::size_t running = std::max<std::size_t>(board.running, board.matches.size());
  const auto columns = static_cast<std::size_t>(std::max(room.width / 205, 1.F));
  const auto fitting = static_cast<std::size_t>(std::max((room.height - least) / kStep, 0.F));
  const std::size_t wanted = board.matches.size() + (running > board.matches.size() ? 1 : 0);
  const std::size_t rows = std::min((std::max(wanted, expected) + columns - 1) / columns, fitting);
  if (rows == 0) return;
  const Rect grid = room.cut_bottom(static_cast<float>(rows) * kStep - kCellGap, kCellGap);
  const auto cell_at = [&](std::size_t index) {
    const std::size_t row = index / columns;
    return Rect{grid.x, grid.y + static_cast<float>(row) * kStep, grid.width, kCellHeight}.column(
        static_cast<int>(index % columns), static_cast<int>(columns), kCellGap);
  };
  const std::size_t shown = wanted > rows * columns ? rows * columns - 1 : board.matches.size();
  for (std::size_t index = 0; index < shown; ++index) {
    const client::BoardMatch& match = board.matches[index];
    draw_match_cell(canvas, cell_at(index), match, match.summary.id == featured);
  }
  if (shown == running) return;
  write(canvas, tr("and {0} more", running - shown), cell_at(shown),
        {25, theme::kFoam, Align::Centre, true});
}

}  // namespace catfish::gui
