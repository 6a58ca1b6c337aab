#pragma once

#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// Measures like another canvas and draws nothing: for laying a screen out before input.
class MeasuringCanvas final : public Canvas {
 public:
  explicit MeasuringCanvas(const Canvas& real) : real_(&real) {}

  Size size() const override { return real_->size(); }
  float text_width(std::string_view line, const TextStyle& style) const override {
    return real_->text_width(line, style);
  }

  void fill(Rect /*rect*/, Colour /*colour*/, float /*radius*/) override {}
  void outline(Rect /*rect*/, Colour /*colour*/, float /*radius*/, float /*width*/) override {}
  void triangles(std::span<const Point> /*corners*/, Colour /*colour*/) override {}
  void polyline(std::span<const Point> /*points*/, Colour /*colour*/, float /*width*/) override {}
  void picture(const Picture& /*picture*/, Rect /*rect*/, Pose /*pose*/) override {}
  void text(std::string_view /*line*/, Point /*anchor*/, const TextStyle& /*style*/) override {}
  void clip(std::optional<Rect> /*rect*/) override {}

 private:
  const Canvas* real_;
};

}  // namespace catfish::gui
