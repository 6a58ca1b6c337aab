#include "client/gui/platform/mesh.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace catfish::gui {
namespace {

/// The edge of a rounded rectangle, moved inwards by `inset`.
std::vector<Point> contour(Rect rect, float radius, float inset) {
  const float rounded = std::min({radius, rect.width / 2, rect.height / 2});
  const int steps = 1 + static_cast<int>(std::sqrt(rounded) * 1.6F);
  const Rect centres = rect.inset(std::max(rounded, inset));
  const float reach = std::max(rounded - inset, 0.F);
  const std::array<Point, 4> corners = {{{centres.right(), centres.bottom()},
                                         {centres.x, centres.bottom()},
                                         {centres.x, centres.y},
                                         {centres.right(), centres.y}}};
  std::vector<Point> points;
  float quarter = 0;
  for (const Point centre : corners) {
    for (int step = 0; step <= steps; ++step) {
      const float angle = (quarter + static_cast<float>(step) / static_cast<float>(steps)) *
                          std::numbers::pi_v<float> / 2;
      points.push_back(centre + Point{std::cos(angle), std::sin(angle)} * reach);
    }
    ++quarter;
  }
  return points;
}

}  // namespace

void Mesh::fill(Rect rect, Colour colour, float radius) {
  if (rect.width <= 0 || rect.height <= 0) return;
  const std::vector<Point> inner = contour(rect, radius, 0.5F);
  for (std::size_t index = 2; index < inner.size(); ++index) {
    for (const Point point : {inner[0], inner[index - 1], inner[index]}) corner(point, colour);
  }
  band(inner, colour, contour(rect, radius, -0.5F), colour.faded(0));
}

void Mesh::outline(Rect rect, Colour colour, float radius, float width) {
  const std::vector<Point> outer = contour(rect, radius, 0.5F);
  const std::vector<Point> inner = contour(rect, radius, std::max(width - 0.5F, 0.5F));
  band(contour(rect, radius, -0.5F), colour.faded(0), outer, colour);
  band(outer, colour, inner, colour);
  band(inner, colour, contour(rect, radius, width + 0.5F), colour.faded(0));
}

void Mesh::line(Point from, Point to, Colour colour, float width) {
  const float length = std::hypot(to.x - from.x, to.y - from.y);
  if (length == 0) return;
  const Point along = (to - from) * (1 / length);
  const Point across{-along.y, along.x};
  const auto box = [&](float reach) {
    const Point side = across * reach;
    const Point end = along * (reach / 2);
    return std::array{from - end - side, to + end - side, to + end + side, from - end + side};
  };
  const std::array inner = box(std::max(width / 2 - 0.5F, 0.F));
  for (const std::size_t index : {0U, 1U, 2U, 0U, 2U, 3U}) corner(inner.at(index), colour);
  band(inner, colour, box(width / 2 + 0.5F), colour.faded(0));
}

void Mesh::corner(Point at, Colour colour) {
  vertices_.push_back(
      {{at.x, at.y}, sf::Color(colour.red, colour.green, colour.blue, colour.alpha)});
}

void Mesh::band(std::span<const Point> one, Colour one_colour, std::span<const Point> another,
                Colour another_colour) {
  for (std::size_t index = 0; index < one.size(); ++index) {
    const std::size_t next = (index + 1) % one.size();
    corner(one[index], one_colour);
    corner(another[index], another_colour);
    corner(one[next], one_colour);
    corner(one[next], one_colour);
    corner(another[index], another_colour);
    corner(another[next], another_colour);
  }
}

}  // namespace catfish::gui
