#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <memory>
#include <vector>

#include "client/gui/base/typesetter.hpp"
#include "client/gui/platform/texture_cache.hpp"
#include "client/gui/render/region.hpp"

namespace catfish::gui {

/// Notes the shapes of a frame, and draws them once it has them all.
class SfmlCanvas final : public Canvas {
 public:
  explicit SfmlCanvas(sf::RenderTarget& target);

  /// Follows a change in the target's size, and returns whether there was one.
  bool fit();
  /// In pixels a unit.
  float scale() const { return scale_; }
  Rect pixels() const { return pixels_; }

  void begin_frame();
  /// This or draw_changes() ends the frame. Both return the box around the pixels that they drew.
  Rect draw_all();
  /// For a target that still holds the last frame.
  Rect draw_changes();

  Size size() const override;
  void fill(Rect rect, Colour colour, float radius) override;
  void outline(Rect rect, Colour colour, float radius, float width) override;
  void triangles(std::span<const Point> corners, Colour colour) override;
  void polyline(std::span<const Point> points, Colour colour, float width) override;
  void picture(const Picture& picture, Rect rect, Pose pose) override;
  std::shared_ptr<const ShapedText> shape(std::string_view text, const TextStyle& style,
                                          TextRoom room) const override;
  void draw_text(const ShapedText& text, Point top_left, Colour colour) override;
  void clip(std::optional<Rect> rect) override;

 private:
  /// `centre` is in pixels.
  void add_image(render::Image image, Point centre, Pose pose);
  Rect draw(render::Region region);

  sf::RenderTarget* target_;
  Rect pixels_;
  float scale_ = 1;
  Rect clip_;
  std::vector<render::Shape> frame_;
  std::vector<render::Shape> last_frame_;
  TextureCache pictures_{48'000'000};
  TextureCache lines_{6'000'000};
  mutable Typesetter typesetter_;
};

}  // namespace catfish::gui
