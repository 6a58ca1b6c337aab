#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "client/gui/base/typesetter.hpp"
#include "common/text/utf8.hpp"
#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {

/// Notes the text and the pictures that would be drawn. The text is shaped with the real fonts.
class FakeCanvas final : public Canvas {
 public:
  struct Mark {
    std::string what;
    Rect rect;
  };

  explicit FakeCanvas(Size pixels = {800, 600})
      : size_(canvas_size_for(pixels)), scale_(pixels_per_unit(pixels)) {}

  Size size() const override { return size_; }
  std::shared_ptr<const ShapedText> shape(std::string_view text, const TextStyle& style,
                                          TextRoom room) const override {
    static Typesetter shared;
    return shared.shape(text, style, room, scale_);
  }
  void draw_text(const ShapedText& text, Point top_left, Colour /*colour*/) override {
    const float font_size = text.line_height() / line_height({.size = 1});
    Point corner = top_left + Point{0, (text.line_height() - font_size) / 2};
    for (const ShapedText::Line& line : text.lines()) {
      if (!line.text.empty()) {
        texts.push_back(
            {text::trim(line.text), {corner.x + line.left, corner.y, line.width, font_size}});
      }
      corner.y += text.line_height();
    }
  }
  void picture(const Picture& picture, Rect rect, Pose /*pose*/) override {
    pictures.push_back({picture.key, rect});
  }
  void fill(Rect rect, Colour colour, float /*radius*/) override {
    fills.emplace_back(rect, colour);
    // What a sheet of paper covers, or a dialog dims, no longer counts.
    if (colour == theme::kPaper || rect.size() == size_) {
      std::erase_if(texts, [&](const Mark& text) { return text.rect.overlaps(rect); });
    }
  }
  void outline(Rect /*rect*/, Colour /*colour*/, float /*radius*/, float /*width*/) override {}
  void triangles(std::span<const Point> /*corners*/, Colour /*colour*/) override {}
  void polyline(std::span<const Point> points, Colour /*colour*/, float /*width*/) override {
    lines.emplace_back(points.front(), points.back());
  }
  void clip(std::optional<Rect> /*rect*/) override {}

  std::vector<Mark> texts;
  std::vector<Mark> pictures;
  std::vector<std::pair<Rect, Colour>> fills;
  std::vector<std::pair<Point, Point>> lines;  ///< Their ends.

 private:
  Size size_;
  float scale_;
};

/// A harness with a canvas to read and a driver to work it.
struct ScreenFixture : ScreenHarness {
  explicit ScreenFixture(Size pixels = {800, 600}) : canvas(pixels) {
    set_language(Language::English);
  }

  void arrange(const std::string& example) { arrange_example(example, *this, driver); }

  void draw() {
    canvas.texts.clear();
    canvas.pictures.clear();
    canvas.fills.clear();
    canvas.lines.clear();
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
  /// Where this picture is drawn last. Throws if it is not drawn.
  Rect place_of(const Picture& picture) {
    draw();
    const auto found = std::ranges::find(canvas.pictures.rbegin(), canvas.pictures.rend(),
                                         picture.key, &FakeCanvas::Mark::what);
    if (found == canvas.pictures.rend()) throw std::runtime_error(picture.key + " is not drawn");
    return found->rect;
  }
  bool is_idle() const { return stack.next_change(now) == kNever; }

  FakeCanvas canvas;
  Driver driver{*this, canvas};
};

}  // namespace catfish::gui
