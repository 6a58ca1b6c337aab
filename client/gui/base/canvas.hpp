#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/gui/base/geometry.hpp"
#include "client/gui/base/theme.hpp"

namespace catfish::gui {

struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t>
      pixels;  ///< Rows from the top; 0xAARRGGBB, premultiplied, as in cairo.
};

/// An image that is painted when first drawn at a size in pixels, and then kept.
struct Picture {
  std::string key;  ///< Identifies the image in the cache.
  std::function<Bitmap(int width, int height)> paint;
  std::function<std::string(int width, int height)> svg{};  ///< Only art has it, for the page.
};

/// How a picture is turned and scaled about its centre. Animate this and not the size of its
/// rectangle, because each new size is painted again.
struct Pose {
  float degrees = 0;  ///< Clockwise.
  Point scale{1, 1};  ///< Negative mirrors.
  float opacity = 1;
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// How much of a text's width lies before the point that it is aligned on.
constexpr float share_before(Align align) {
  if (align == Align::Centre) return 0.5F;
  return align == Align::Right ? 1 : 0;
}

struct TextStyle {
  float size = theme::kBodyText;
  Colour colour = theme::kInk;
  Align align = Align::Left;
  bool bold = false;
};

constexpr float line_height(const TextStyle& style) {
  return style.size * 1.38F;
}

struct TextRoom {
  std::optional<float> width;  ///< Wider text wraps.
  int lines = 0;               ///< The last of these ends in an ellipsis. 0 is no limit.
};

class ShapedText;

/// Something to draw on, in units, with smooth edges.
class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual Size size() const = 0;
  Rect bounds() const { return {0, 0, size().width, size().height}; }

  virtual void fill(Rect rect, Colour colour, float radius) = 0;
  /// The stroke lies inside `rect`.
  virtual void outline(Rect rect, Colour colour, float radius, float width) = 0;
  /// Three points a triangle. The edges are hard, so that triangles tile.
  virtual void triangles(std::span<const Point> corners, Colour colour) = 0;
  virtual void polyline(std::span<const Point> points, Colour colour, float width) = 0;
  virtual void picture(const Picture& picture, Rect rect, Pose pose) = 0;

  /// `text` is UTF-8. Each size is shaped and rasterised anew, so don't animate the size.
  virtual std::shared_ptr<const ShapedText> shape(std::string_view text, const TextStyle& style,
                                                  TextRoom room) const = 0;
  virtual void draw_text(const ShapedText& text, Point top_left, Colour colour) = 0;
  /// One line, its middle at anchor.y, aligned on anchor.x.
  void text(std::string_view line, Point anchor, const TextStyle& style);
  float text_width(std::string_view line, const TextStyle& style) const;

  /// Until the next call, nothing is drawn outside `rect`.
  virtual void clip(std::optional<Rect> rect) = 0;
};

}  // namespace catfish::gui
