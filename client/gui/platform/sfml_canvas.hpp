#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <memory>

#include "client/gui/base/typesetter.hpp"
#include "client/gui/platform/mesh.hpp"
#include "client/gui/platform/texture_cache.hpp"

namespace catfish::gui {

class SfmlCanvas final : public Canvas {
 public:
  explicit SfmlCanvas(sf::RenderTarget& target);

  /// Follows a change in the target's size, and returns whether there was one.
  bool fit();
  /// In pixels a unit.
  float scale() const { return scale_; }
  void begin_frame();
  void end_frame();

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
  void draw_texture(const sf::Texture& texture, Point centre, Pose pose);
  void draw_mesh();

  sf::RenderTarget* target_;
  sf::Vector2u pixels_;
  float scale_ = 1;
  Mesh mesh_;
  TextureCache pictures_{48'000'000};
  TextureCache lines_{6'000'000};
  mutable Typesetter typesetter_;
};

}  // namespace catfish::gui
