#pragma once

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <memory>
#include <string>

#include "client/gui/platform/mesh.hpp"
#include "client/gui/platform/texture_cache.hpp"

namespace catfish::gui {

class SfmlCanvas final : public Canvas {
 public:
  SfmlCanvas(sf::RenderTarget& target, std::string font_file);

  /// Follows a change in the target's size, and returns whether there was one.
  /// Throws std::runtime_error if the font can't be loaded.
  bool fit();
  void begin_frame();
  void end_frame();
  /// Pixels a unit.
  float scale() const { return scale_; }

  Size size() const override;
  void fill(Rect rect, Colour colour, float radius) override;
  void outline(Rect rect, Colour colour, float radius, float width) override;
  void triangles(std::span<const Point> corners, Colour colour) override;
  void polyline(std::span<const Point> points, Colour colour, float width) override;
  void picture(const Picture& picture, Rect rect, Pose pose) override;
  void text(std::string_view line, Point anchor, const TextStyle& style) override;
  float text_width(std::string_view line, const TextStyle& style) const override;
  void clip(std::optional<Rect> rect) override;

 private:
  unsigned character_size(const TextStyle& style) const;
  void draw_mesh();

  sf::RenderTarget* target_;
  std::string font_file_;
  std::unique_ptr<sf::Font> font_;
  sf::Vector2u pixels_;
  float scale_ = 1;
  Mesh mesh_;
  TextureCache textures_;
};

}  // namespace catfish::gui
