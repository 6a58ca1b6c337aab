#pragma once

#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// Another canvas less a strip at its bottom, so that a screen lays itself out above that strip.
class ShortenedCanvas final : public Canvas {
 public:
  ShortenedCanvas(Canvas& whole, float strip) : whole_(&whole), strip_(strip) {}

  Size size() const override { return {whole_->size().width, whole_->size().height - strip_}; }
  std::shared_ptr<const ShapedText> shape(std::string_view text, const TextStyle& style,
                                          TextRoom room) const override {
    return whole_->shape(text, style, room);
  }

  void fill(Rect rect, Colour colour, float radius) override { whole_->fill(rect, colour, radius); }
  void outline(Rect rect, Colour colour, float radius, float width) override {
    whole_->outline(rect, colour, radius, width);
  }
  void triangles(std::span<const Point> corners, Colour colour) override {
    whole_->triangles(corners, colour);
  }
  void polyline(std::span<const Point> points, Colour colour, float width) override {
    whole_->polyline(points, colour, width);
  }
  void picture(const Picture& picture, Rect rect, Pose pose) override {
    whole_->picture(picture, rect, pose);
  }
  void draw_text(const ShapedText& text, Point top_left, Colour colour) override {
    whole_->draw_text(text, top_left, colour);
  }
  void clip(std::optional<Rect> rect) override { whole_->clip(rect); }

 private:
  Canvas* whole_;
  float strip_;
};

}  // namespace catfish::gui
