#include "client/gui/match/match_stats.hpp"

#include <cmath>
#include <cstdlib>

#include "client/gui/art/art.hpp"

namespace catfish::gui {

MatchStats stats_of(const fair::Record& record) {
  Game game = replay_of(record);
  game.play_until(record.moves);
  MatchStats stats{highlights_of(game), game.moves(), snapshot_of(game)};
  stats.end.turn.reset();
  return stats;
}

void draw_lead_chart(Canvas& canvas, Rect area, const MatchStats& stats, Seat above,
                     BySeat<Avatar> avatars) {
  int widest = 1;
  for (const int lead : stats.leads) widest = std::max(widest, std::abs(lead));
  const float level = area.centre().y;
  const float unit =
      (above == Seat::First ? -1.F : 1.F) * area.height / 2 / static_cast<float>(widest);
  const float step = area.width / static_cast<float>(stats.leads.size() - 1);
  std::vector<Point> line;
  line.reserve(stats.leads.size());
  for (const int lead : stats.leads) {
    line.push_back(
        {area.x + step * static_cast<float>(line.size()), level + unit * static_cast<float>(lead)});
  }
  std::vector<Point> filling;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Point from = line[index - 1];
    const Point to = line[index];
    if ((from.y - level) * (to.y - level) < 0) {
      const Point crossing{std::lerp(from.x, to.x, (level - from.y) / (to.y - from.y)), level};
      filling.insert(filling.end(), {from, {from.x, level}, crossing, crossing, to, {to.x, level}});
    } else {
      filling.insert(filling.end(),
                     {from, to, {to.x, level}, from, {to.x, level}, {from.x, level}});
    }
  }
  for (const Seat seat : kSeats) {
    canvas.clip(Rect{area.x, seat == above ? area.y : level, area.width, area.height / 2});
    canvas.triangles(filling, art::colour_of(avatars[seat]));
  }
  canvas.clip(std::nullopt);
  canvas.fill(Rect::around(area.centre(), {area.width, 1}), theme::kFaintInk.faded(0.6F), 0);
  canvas.polyline(line, theme::kInk.faded(0.75F), 1.4F);
}

}  // namespace catfish::gui
