#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "client/gui/base/canvas.hpp"
#include "common/text/utf8.hpp"
#include "tests/client/gui/support/driver.hpp"

namespace catfish::gui {

/// Notes the text and the pictures that would be drawn, with letters a little wider than real ones.
class FakeCanvas final : public Canvas {
 public:
  struct Mark {
    std::string what;
    Rect rect;
  };

  explicit FakeCanvas(Size pixels = {800, 600}) : size_(canvas_size_for(pixels)) {}

  Size size() const override { return size_; }
  float text_width(std::string_view line, const TextStyle& style) const override {
    return static_cast<float>(text::columns(line)) * style.size * 0.52F;
  }
  void text(std::string_view line, Point anchor, const TextStyle& style) override {
    const float width = text_width(line, style);
    const float left = anchor.x - width * static_cast<float>(style.align) / 2;
    if (!line.empty())
      texts.push_back({std::string(line), {left, anchor.y - style.size / 2, width, style.size}});
  }
  void picture(const Picture& picture, Rect rect, Pose /*pose*/) override {
    pictures.push_back({picture.key, rect});
  }
  void fill(Rect rect, Colour colour, float /*radius*/) override {
    // What a sheet of paper covers, or a dialog dims, no longer counts.
    if (colour == theme::kPaper || rect.size() == size_) {
      std::erase_if(texts, [&](const Mark& text) { return text.rect.overlaps(rect); });
    }
  }
  void outline(Rect /*rect*/, Colour /*colour*/, float /*radius*/, float /*width*/) override {}
  void triangles(std::span<const Point> /*corners*/, Colour /*colour*/) override {}
  void polyline(std::span<const Point> /*points*/, Colour /*colour*/, float /*width*/) override {}
  void clip(std::optional<Rect> /*rect*/) override {}

  std::vector<Mark> texts;
  std::vector<Mark> pictures;

 private:
  Size size_;
};

/// A harness with a canvas to read and a driver to work it.
struct ScreenFixture : ScreenHarness {
  explicit ScreenFixture(Size pixels = {800, 600}) : canvas(pixels) {
    set_language(Language::English);
  }

  void draw() {
    canvas.texts.clear();
    canvas.pictures.clear();
    stack.show(canvas, now);
  }
  std::string words() {
    draw();
    std::string all;
    for (const FakeCanvas::Mark& text : canvas.texts) all += text.what + " ";
    return all;
  }
  std::ptrdiff_t count_pictures(const std::string& key) {
    draw();
    return std::ranges::count(canvas.pictures, key, &FakeCanvas::Mark::what);
  }
  bool is_idle() const { return stack.next_change(now) == kNever; }

  FakeCanvas canvas;
  Driver driver{*this, canvas};
};

}  // namespace catfish::gui
