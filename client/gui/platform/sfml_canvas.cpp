#include "client/gui/platform/sfml_canvas.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "client/gui/platform/sfml_versions.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {

SfmlCanvas::SfmlCanvas(sf::RenderTarget& target, std::string font_file)
    : target_(&target), font_file_(std::move(font_file)) {
  fit();
}

bool SfmlCanvas::fit() {
  const sf::Vector2u now{std::max(target_->getSize().x, 1U), std::max(target_->getSize().y, 1U)};
  if (now == pixels_) return false;
  pixels_ = now;
  scale_ = pixels_per_unit({static_cast<float>(now.x), static_cast<float>(now.y)});
  textures_.clear();
  // A font caches every size that it has drawn, so it is loaded again to free the old sizes.
  font_ = std::make_unique<sf::Font>();
  if (!sfml::load(*font_, font_file_))
    throw std::runtime_error("cannot load the font " + font_file_);
  return true;
}

void SfmlCanvas::begin_frame() {
  clip(std::nullopt);
  target_->clear(sf::Color(theme::kWater.red, theme::kWater.green, theme::kWater.blue));
}

void SfmlCanvas::end_frame() {
  draw_mesh();
  textures_.end_frame();
}

Size SfmlCanvas::size() const {
  return canvas_size_for({static_cast<float>(pixels_.x), static_cast<float>(pixels_.y)});
}

void SfmlCanvas::fill(Rect rect, Colour colour, float radius) {
  mesh_.fill(rect.scaled(scale_), colour, radius * scale_);
}

void SfmlCanvas::outline(Rect rect, Colour colour, float radius, float width) {
  mesh_.outline(rect.scaled(scale_), colour, radius * scale_, width * scale_);
}

void SfmlCanvas::triangles(std::span<const Point> corners, Colour colour) {
  for (const Point corner : corners) mesh_.corner(corner * scale_, colour);
}

void SfmlCanvas::polyline(std::span<const Point> points, Colour colour, float width) {
  for (std::size_t index = 1; index < points.size(); ++index) {
    mesh_.line(points[index - 1] * scale_, points[index] * scale_, colour, width * scale_);
  }
}

void SfmlCanvas::picture(const Picture& picture, Rect rect, Pose pose) {
  draw_mesh();
  const Size size{std::max(std::round(rect.width * scale_), 1.F),
                  std::max(std::round(rect.height * scale_), 1.F)};
  // On whole pixels, so that a picture at rest is not resampled.
  const Point centre{std::round(rect.x * scale_) + size.width / 2,
                     std::round(rect.y * scale_) + size.height / 2};
  const float angle = pose.degrees * std::numbers::pi_v<float> / 180;
  const auto opacity = static_cast<std::uint8_t>(255 * pose.opacity);
  const auto vertex = [&](float across, float down) {
    const Point offset{(across - 0.5F) * size.width * pose.scale.x,
                       (down - 0.5F) * size.height * pose.scale.y};
    return sf::Vertex{{centre.x + offset.x * std::cos(angle) - offset.y * std::sin(angle),
                       centre.y + offset.x * std::sin(angle) + offset.y * std::cos(angle)},
                      sf::Color(opacity, opacity, opacity, opacity),
                      {across * size.width, down * size.height}};
  };
  const std::array quad = {vertex(0, 0), vertex(1, 0), vertex(0, 1), vertex(1, 1)};
  sf::RenderStates states(
      sf::BlendMode(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha));
  states.texture = &textures_.get(
      picture, {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)});
  target_->draw(quad.data(), quad.size(), sf::PrimitiveType::TriangleStrip, states);
}

void SfmlCanvas::text(std::string_view line, Point anchor, const TextStyle& style) {
  // From SFML's top of a line to the middle of its capitals.
  constexpr float kMiddle = 0.64F;
  draw_mesh();
  const unsigned size = character_size(style);
  sf::Text text = sfml::text(*font_, sf::String::fromUtf8(line.begin(), line.end()), size);

  const Colour ink = style.colour;
  text.setFillColor(sf::Color(ink.red, ink.green, ink.blue, ink.alpha));
  const float share_before = style.align == Align::Left    ? 0
                             : style.align == Align::Right ? 1
                                                           : 0.5F;
  text.setPosition({std::round((anchor.x - share_before * text_width(line, style)) * scale_),
                    std::round(anchor.y * scale_ - kMiddle * static_cast<float>(size))});
  target_->draw(text);
  if (!style.bold) return;
  // SFML's own bold spaces Latin letters out, and blots small Chinese ones.
  const float weight = static_cast<float>(size) / 56;
  // For bold, the text is drawn several times around a small oval, densely enough to look smooth.
  const int stamps = std::max(3, static_cast<int>(weight * 5));
  const sf::Vector2f centre = text.getPosition();
  for (int stamp = 0; stamp < stamps; ++stamp) {
    const float angle =
        2 * std::numbers::pi_v<float> * static_cast<float>(stamp) / static_cast<float>(stamps);
    text.setPosition(centre + weight * sf::Vector2f(std::cos(angle), std::sin(angle) / 2));
    target_->draw(text);
  }
}

float SfmlCanvas::text_width(std::string_view line, const TextStyle& style) const {
  const unsigned size = character_size(style);
  float width = 0;
  char32_t previous = 0;
  for (const char32_t letter : text::decode(line)) {
    width +=
        font_->getKerning(previous, letter, size) + font_->getGlyph(letter, size, false).advance;
    previous = letter;
  }
  return width / scale_;
}

void SfmlCanvas::clip(std::optional<Rect> rect) {
  draw_mesh();
  const sf::Vector2f whole(pixels_);
  const Rect area = rect ? rect->scaled(scale_) : Rect{0, 0, whole.x, whole.y};
  const sf::Vector2f corner{std::round(area.x), std::round(area.y)};
  const sf::Vector2f extent{std::max(std::round(area.right()) - corner.x, 1.F),
                            std::max(std::round(area.bottom()) - corner.y, 1.F)};
  sf::View view(sf::FloatRect(corner, extent));
  view.setViewport(sf::FloatRect({corner.x / whole.x, corner.y / whole.y},
                                 {extent.x / whole.x, extent.y / whole.y}));
  target_->setView(view);
}

unsigned SfmlCanvas::character_size(const TextStyle& style) const {
  return static_cast<unsigned>(std::max(std::round(style.size * scale_), 1.F));
}

void SfmlCanvas::draw_mesh() {
  const std::span<const sf::Vertex> vertices = mesh_.vertices();
  if (!vertices.empty())
    target_->draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles);
  mesh_.clear();
}

}  // namespace catfish::gui
