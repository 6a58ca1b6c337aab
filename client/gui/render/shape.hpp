#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

#include "client/gui/base/canvas.hpp"

/// Works out which triangles a frame needs, with no display. A software renderer pays for every
/// pixel, so what is hidden or has not changed is left out. All lengths are in pixels.
namespace catfish::gui::render {

/// The platform defines it.
struct Texture;

struct Fill {
  Rect rect;
  float radius = 0;

  friend bool operator==(const Fill&, const Fill&) = default;
};

struct Outline {
  Rect rect;
  float radius = 0;
  float width = 0;

  friend bool operator==(const Outline&, const Outline&) = default;
};

struct Line {
  Point from;
  Point to;
  float width = 0;

  /// Clockwise, of the box that reaches this far to each side.
  std::array<Point, 4> corners(float reach) const;

  friend bool operator==(const Line&, const Line&) = default;
};

struct Triangle {
  std::array<Point, 3> corners;

  friend bool operator==(const Triangle&, const Triangle&) = default;
};

struct Image {
  /// Shared, so that no other texture gets its address while a frame may be compared with it.
  std::shared_ptr<Texture> texture;
  Size size;
  std::optional<float> opaque_inset;  ///< As opaque_inset_of() gives it.
  Point centre;
  float degrees = 0;
  Point scale{1, 1};

  /// Clockwise from the texture's top left.
  std::array<Point, 4> corners() const;
  /// Whether its texels don't fall exactly on pixels. If they do, it needs no filtering.
  bool is_resampled() const;

  friend bool operator==(const Image&, const Image&) = default;
};

struct Shape {
  std::variant<Fill, Outline, Line, Triangle, Image> form;
  Colour colour;  ///< It multiplies an image.
  Rect clip;      ///< On whole pixels.

  /// The whole pixels that it may touch.
  Rect bounds() const;
  /// Whole pixels in which it hides all that lies under it. Often there are none.
  Rect opaque_part() const;

  friend bool operator==(const Shape&, const Shape&) = default;
};

/// `items` must not be empty.
template <typename Items, typename PointOf = std::identity>
Rect box_around(const Items& items, PointOf point_of = {}) {
  Point least = std::invoke(point_of, items.front());
  Point most = least;
  for (const auto& item : items) {
    const Point point = std::invoke(point_of, item);
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

/// The width of a margin inside which every pixel is opaque, if there is such a margin.
std::optional<float> opaque_inset_of(const Bitmap& bitmap);

}  // namespace catfish::gui::render
