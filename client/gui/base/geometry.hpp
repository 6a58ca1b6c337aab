#pragma once

#include <algorithm>

namespace catfish::gui {

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  friend bool operator==(const Point&, const Point&) = default;
};

struct Size {
  float width = 0;
  float height = 0;

  friend bool operator==(const Size&, const Size&) = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Rect around(Point centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
  }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Size size() const { return {width, height}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

  constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  constexpr bool contains(Rect that) const {
    return that.x >= x && that.y >= y && that.right() <= right() && that.bottom() <= bottom();
  }
  constexpr bool overlaps(Rect that) const {
    return x < that.right() && that.x < right() && y < that.bottom() && that.y < bottom();
  }

  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  constexpr Rect scaled(float by) const { return {x * by, y * by, width * by, height * by}; }
  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  constexpr Rect inset(float all) const { return inset(all, all); }

  /// Each cut returns a strip and leaves the rest, less `gap`, in this rectangle.
  constexpr Rect cut_top(float amount, float gap = 0) {
    const Rect strip{x, y, width, amount};
    *this = {x, y + amount + gap, width, height - amount - gap};
    return strip;
  }
  constexpr Rect cut_bottom(float amount, float gap = 0) {
    const Rect strip{x, bottom() - amount, width, amount};
    height -= amount + gap;
    return strip;
  }
  constexpr Rect cut_left(float amount, float gap = 0) {
    const Rect strip{x, y, amount, height};
    *this = {x + amount + gap, y, width - amount - gap, height};
    return strip;
  }
  constexpr Rect cut_right(float amount, float gap = 0) {
    const Rect strip{right() - amount, y, amount, height};
    width -= amount + gap;
    return strip;
  }

  /// One of `count` equal columns with `gap` between them.
  constexpr Rect column(int index, int count, float gap) const {
    const float step = (width + gap) / static_cast<float>(count);
    return {x + step * static_cast<float>(index), y, step - gap, height};
  }

  friend bool operator==(const Rect&, const Rect&) = default;
};

/// Screens are laid out in units. A window of any shape holds at least this many each way.
inline constexpr Size kLeastCanvas{960, 720};

constexpr float pixels_per_unit(Size pixels) {
  return std::min(pixels.width / kLeastCanvas.width, pixels.height / kLeastCanvas.height);
}

/// 800x600 pixels are 960x720 units; 1280x720 and 3840x2160 are both 1280x720.
constexpr Size canvas_size_for(Size pixels) {
  const float scale = pixels_per_unit(pixels);
  return {pixels.width / scale, pixels.height / scale};
}

}  // namespace catfish::gui
