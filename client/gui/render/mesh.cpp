#include "client/gui/render/mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace catfish::gui::render {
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

/// One side of a rectangle.
struct Limit {
  float Point::* axis;
  float at;
  float inwards;  ///< 1 or -1.

  bool keeps(const Vertex& vertex) const { return (vertex.at.*axis - at) * inwards >= 0; }

  /// Two polygons that share an edge get exactly the same point, so no crack opens between them.
  Vertex crossing(const Vertex& kept, const Vertex& lost) const {
    const float share = (at - kept.at.*axis) / (lost.at.*axis - kept.at.*axis);
    Vertex vertex{kept.at + (lost.at - kept.at) * share,
                  kept.texel + (lost.texel - kept.texel) * share,
                  std::lerp(kept.coverage, lost.coverage, share)};
    vertex.at.*axis = at;
    return vertex;
  }
};

class Tessellator {
 public:
  explicit Tessellator(std::span<const Rect> parts) : parts_(parts) {}

  std::vector<Vertex> take() { return std::move(triangles_); }

  void operator()(const Fill& fill) {
    const std::vector<Point> inner = contour(fill.rect, fill.radius, 0.5F);
    solid(inner);
    band(inner, contour(fill.rect, fill.radius, -0.5F), 0);
  }

  void operator()(const Outline& outline) {
    const auto& [rect, radius, width] = outline;
    const std::vector<Point> outer = contour(rect, radius, 0.5F);
    const std::vector<Point> inner = contour(rect, radius, std::max(width - 0.5F, 0.5F));
    band(outer, contour(rect, radius, -0.5F), 0);
    band(outer, inner, 1);
    band(inner, contour(rect, radius, width + 0.5F), 0);
  }

  void operator()(const Line& line) {
    const std::array inner = line.corners(std::max(line.width / 2 - 0.5F, 0.F));
    solid(inner);
    band(inner, line.corners(line.width / 2 + 0.5F), 0);
  }

  void operator()(const Triangle& triangle) { solid(triangle.corners); }

  void operator()(const Image& image) {
    const std::array at = image.corners();
    const auto [width, height] = image.size;
    add_polygon(std::array{Vertex{at[0], {0, 0}}, Vertex{at[1], {width, 0}},
                           Vertex{at[2], {width, height}}, Vertex{at[3], {0, height}}});
  }

 private:
  void solid(std::span<const Point> corners) {
    std::vector<Vertex> polygon;
    polygon.reserve(corners.size());
    for (const Point corner : corners) polygon.push_back({corner});
    add_polygon(polygon);
  }

  /// From full coverage along one contour to `coverage` along another.
  void band(std::span<const Point> full, std::span<const Point> other, float coverage) {
    for (std::size_t index = 0; index < full.size(); ++index) {
      const std::size_t next = (index + 1) % full.size();
      add_polygon(std::array{Vertex{other[index], {}, coverage}, Vertex{other[next], {}, coverage},
                             Vertex{full[next]}, Vertex{full[index]}});
    }
  }

  /// `polygon` is convex.
  void add_polygon(std::span<const Vertex> polygon) {
    const Rect box = box_around(polygon, &Vertex::at);
    for (const Rect part : parts_) {
      if (!part.overlaps(box)) continue;
      inside_.assign(polygon.begin(), polygon.end());
      if (!part.contains(box)) cut_to(part);
      for (std::size_t index = 2; index < inside_.size(); ++index) {
        triangles_.insert(triangles_.end(), {inside_[0], inside_[index - 1], inside_[index]});
      }
    }
  }

  /// Sutherland and Hodgman's clipping.
  void cut_to(Rect part) {
    cut_at({&Point::x, part.x, 1});
    cut_at({&Point::x, part.right(), -1});
    cut_at({&Point::y, part.y, 1});
    cut_at({&Point::y, part.bottom(), -1});
  }

  void cut_at(const Limit& limit) {
    uncut_.swap(inside_);
    inside_.clear();
    for (std::size_t index = 0; index < uncut_.size(); ++index) {
      const Vertex& one = uncut_[index];
      const Vertex& next = uncut_[index + 1 < uncut_.size() ? index + 1 : 0];
      if (limit.keeps(one)) {
        inside_.push_back(one);
        if (!limit.keeps(next)) inside_.push_back(limit.crossing(one, next));
      } else if (limit.keeps(next)) {
        inside_.push_back(limit.crossing(next, one));
      }
    }
  }

  std::span<const Rect> parts_;
  std::vector<Vertex> triangles_;
  // These two are members only so that their memory is used again.
  std::vector<Vertex> inside_;
  std::vector<Vertex> uncut_;
};

}  // namespace

std::vector<Vertex> triangles_of(const Shape& shape, std::span<const Rect> parts) {
  Tessellator tessellator(parts);
  std::visit(tessellator, shape.form);
  return tessellator.take();
}

}  // namespace catfish::gui::render
