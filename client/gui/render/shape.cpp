#include "client/gui/render/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/game/overloaded.hpp"

namespace catfish::gui::render {
namespace {

/// The share of its radius by which a round corner cuts into a rectangle, along the diagonal. It
/// is a little more than for a true circle, since the corner is made of straight pieces.
constexpr float kCornerDepth = 0.35F;

Rect clipped(Point top_left, Point bottom_right, Rect clip) {
  const float x = std::max(top_left.x, clip.x);
  const float y = std::max(top_left.y, clip.y);
  const Rect rect{x, y, std::min(bottom_right.x, clip.right()) - x,
                  std::min(bottom_right.y, clip.bottom()) - y};
  return rect.width > 0 && rect.height > 0 ? rect : Rect{};
}

Rect opaque_box(const Fill& fill) {
  return fill.rect.inset(fill.radius > 0 ? kCornerDepth * fill.radius + 1 : 0);
}

Rect opaque_box(const Image& image) {
  if (!image.opaque_inset || image.degrees != 0) return {};
  // Filtering mixes in the texels next to the opaque ones.
  const float margin = 2 * (*image.opaque_inset + (image.is_resampled() ? 1.F : 0.F));
  return Rect::around(image.centre, {(image.size.width - margin) * std::abs(image.scale.x),
                                     (image.size.height - margin) * std::abs(image.scale.y)});
}

}  // namespace

std::array<Point, 4> Line::corners(float reach) const {
  const Point along = (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y));
  const Point side = Point{-along.y, along.x} * reach;
  const Point end = along * (reach / 2);
  return {from - end - side, to + end - side, to + end + side, from - end + side};
}

std::array<Point, 4> Image::corners() const {
  const float angle = degrees * std::numbers::pi_v<float> / 180;
  const Point across = Point{std::cos(angle), std::sin(angle)} * (size.width * scale.x / 2);
  const Point down = Point{-std::sin(angle), std::cos(angle)} * (size.height * scale.y / 2);
  return {centre - across - down, centre + across - down, centre + across + down,
          centre - across + down};
}

bool Image::is_resampled() const {
  const Rect rect = Rect::around(centre, size);
  return degrees != 0 || scale != Point{1, 1} || rect.x != std::round(rect.x) ||
         rect.y != std::round(rect.y);
}

Rect Shape::bounds() const {
  // An edge fades out half a pixel beyond its rectangle, so it colours no pixel that the rectangle
  // doesn't touch.
  const Rect box = std::visit(
      Overloaded{[](const Line& line) { return box_around(line.corners(line.width / 2 + 0.5F)); },
                 [](const Triangle& triangle) { return box_around(triangle.corners); },
                 [](const Image& image) { return box_around(image.corners()); },
                 [](const auto& rounded) { return rounded.rect; }},
      form);
  return clipped({std::floor(box.x), std::floor(box.y)},
                 {std::ceil(box.right()), std::ceil(box.bottom())}, clip);
}

Rect Shape::opaque_part() const {
  if (colour.alpha < 255) return {};
  const Rect box = std::visit(Overloaded{[](const Fill& fill) { return opaque_box(fill); },
                                         [](const Image& image) { return opaque_box(image); },
                                         [](const auto&) { return Rect{}; }},
                              form);
  return clipped({std::ceil(box.x), std::ceil(box.y)},
                 {std::floor(box.right()), std::floor(box.bottom())}, clip);
}

std::optional<float> opaque_inset_of(const Bitmap& bitmap) {
  // Each pixel that is not opaque must lie in the margin.
  int inset = 0;
  auto pixel = bitmap.pixels.begin();
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x, ++pixel) {
      if (*pixel >> 24U == 255) continue;
      inset = std::max(inset, std::min({x + 1, y + 1, bitmap.width - x, bitmap.height - y}));
    }
  }
  if (2 * inset >= std::min(bitmap.width, bitmap.height)) return std::nullopt;
  return static_cast<float>(inset);
}

}  // namespace catfish::gui::render
