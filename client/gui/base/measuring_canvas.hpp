#pragma once

#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// Measures like another canvas and draws nothing: for laying a screen out before input.
class MeasuringCanvas final : public Canvas {
 public:
  explicit MeasuringCanvas(const Canvas& real) : real_(&real) {}

  Size size() const override { return real_->size(); }
  std::shared_ptr<const ShapedText> shape(std::string_view text, const TextStyle& style,
                                          TextRoom room) const override {
    return real_->shape(text, style, room);
  }

  void fill(Rect /*rect*/, Colour /*colour*/, float /*radius*/) override {}
  void outline(Rect /*rect*/, Colour /*colour*/, float /*radius*/, float /*width*/) override {}
  void triangles(std::span<const Point> /*corners*/, Colour /*colour*/) override {}
  void polyline(std::span<const Point> /*points*/, Colour /*colour*/, float /*width*/) override {}
  void picture(const Picture& /*picture*/, Rect /*rect*/, Pose /*pose*/) override {}
  void draw_text(const ShapedText& /*text*/, Point /*top_left*/, Colour /*colour*/) override {}
  void clip(std::optional<Rect> /*rect*/) override {}

 private:
  const Canvas* real_;
};

}  // namespace catfish::gui
