#include "client/gui/platform/sfml_canvas.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <utility>

#include "client/gui/render/frame.hpp"
#include "client/gui/render/mesh.hpp"

namespace catfish::gui {
namespace {

/// A long line in a text field is painted in pieces, since a texture's width is limited.
constexpr int kWidestTextPiece = 1024;

void add_triangles(std::vector<sf::Vertex>& vertices, const render::Shape& shape,
                   std::span<const Rect> parts) {
  const auto [red, green, blue, alpha] = shape.colour;
  for (const auto& [at, texel, coverage] : render::triangles_of(shape, parts)) {
    const auto faded = static_cast<std::uint8_t>(std::lround(static_cast<float>(alpha) * coverage));
    vertices.push_back({{at.x, at.y}, sf::Color(red, green, blue, faded), {texel.x, texel.y}});
  }
}

sf::RenderStates states_for(const render::Image& image) {
  image.texture->sfml.setSmooth(image.is_resampled());
  sf::RenderStates states(
      sf::BlendMode(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha));
  states.texture = &image.texture->sfml;
  return states;
}

}  // namespace

SfmlCanvas::SfmlCanvas(sf::RenderTarget& target) : target_(&target) {
  fit();
}

bool SfmlCanvas::fit() {
  const sf::Vector2f size(target_->getSize());
  const Rect now{0, 0, std::max(size.x, 1.F), std::max(size.y, 1.F)};
  if (now == pixels_) return false;
  pixels_ = now;
  scale_ = pixels_per_unit(now.size());
  pictures_.clear();
  lines_.clear();
  return true;
}

void SfmlCanvas::begin_frame() {
  last_frame_ = std::exchange(frame_, {});
  clip_ = pixels_;
  frame_.push_back({render::Fill{pixels_.inset(-1)}, theme::kWater, clip_});
}

Rect SfmlCanvas::draw_all() {
  // Every pixel is drawn anyway, but Mesa loses the first call after a resize, so this comes first.
  target_->clear();
  return draw(render::Region(pixels_));
}

Rect SfmlCanvas::draw_changes() {
  return draw(render::changes_between(last_frame_, frame_));
}

Size SfmlCanvas::size() const {
  return canvas_size_for(pixels_.size());
}

void SfmlCanvas::fill(Rect rect, Colour colour, float radius) {
  if (rect.width <= 0 || rect.height <= 0) return;
  frame_.push_back({render::Fill{rect.scaled(scale_), radius * scale_}, colour, clip_});
}

void SfmlCanvas::outline(Rect rect, Colour colour, float radius, float width) {
  frame_.push_back(
      {render::Outline{rect.scaled(scale_), radius * scale_, width * scale_}, colour, clip_});
}

void SfmlCanvas::triangles(std::span<const Point> corners, Colour colour) {
  for (; corners.size() >= 3; corners = corners.subspan(3)) {
    const render::Triangle triangle{
        {corners[0] * scale_, corners[1] * scale_, corners[2] * scale_}};
    frame_.push_back({triangle, colour, clip_});
  }
}

void SfmlCanvas::polyline(std::span<const Point> points, Colour colour, float width) {
  for (std::size_t index = 1; index < points.size(); ++index) {
    const render::Line line{points[index - 1] * scale_, points[index] * scale_, width * scale_};
    if (line.from != line.to) frame_.push_back({line, colour, clip_});
  }
}

void SfmlCanvas::picture(const Picture& picture, Rect rect, Pose pose) {
  const Size size{std::max(std::round(rect.width * scale_), 1.F),
                  std::max(std::round(rect.height * scale_), 1.F)};
  // On whole pixels, so that a picture at rest is not resampled.
  const Point centre{std::round(rect.x * scale_) + size.width / 2,
                     std::round(rect.y * scale_) + size.height / 2};
  // With no graphics driver, Windows allows only 1024 pixels a side, so a larger one is stretched.
  const auto longest = static_cast<float>(sf::Texture::getMaximumSize());
  const float shrink = std::min(longest / std::max(size.width, size.height), 1.F);
  const Size painted{std::max(std::round(size.width * shrink), 1.F),
                     std::max(std::round(size.height * shrink), 1.F)};
  pose.scale = {pose.scale.x * size.width / painted.width,
                pose.scale.y * size.height / painted.height};
  add_image(pictures_.get(picture, {static_cast<unsigned>(painted.width),
                                    static_cast<unsigned>(painted.height)}),
            centre, pose);
}

std::shared_ptr<const ShapedText> SfmlCanvas::shape(std::string_view text, const TextStyle& style,
                                                    TextRoom room) const {
  return typesetter_.shape(text, style, room, scale_);
}

void SfmlCanvas::draw_text(const ShapedText& text, Point top_left, Colour colour) {
  const auto to_pixels = [this](float units) {
    return static_cast<int>(std::lround(units * scale_));
  };
  for (std::size_t index = 0; index < text.lines().size(); ++index) {
    const ShapedText::Line& line = text.lines()[index];
    const int x = to_pixels(top_left.x + line.left);
    const int y = to_pixels(top_left.y + (static_cast<float>(index) + 0.5F) * text.line_height());
    for (int done = 0; done < line.ink.width; done += kWidestTextPiece) {
      const ShapedText::PixelBox piece{line.ink.x + done, line.ink.y,
                                       std::min(line.ink.width - done, kWidestTextPiece),
                                       line.ink.height};
      if (x + piece.x + piece.width < 0 || x + piece.x > static_cast<int>(pixels_.width)) continue;
      const Picture picture{
          fmt::format("{} {} {} {} {} {}", text.id(), index, done, colour.red, colour.green,
                      colour.blue),
          [&](int /*width*/, int /*height*/) { return text.paint(index, piece, colour); }};
      const sf::Vector2i size(piece.width, piece.height);
      add_image(lines_.get(picture, sf::Vector2u(size)),
                {static_cast<float>(x + piece.x) + static_cast<float>(size.x) / 2,
                 static_cast<float>(y + piece.y) + static_cast<float>(size.y) / 2},
                {.opacity = static_cast<float>(colour.alpha) / 255});
    }
  }
}

void SfmlCanvas::clip(std::optional<Rect> rect) {
  const Rect area = rect ? rect->scaled(scale_) : pixels_;
  const float left = std::max(std::round(area.x), 0.F);
  const float top = std::max(std::round(area.y), 0.F);
  clip_ = {left, top, std::min(std::round(area.right()), pixels_.width) - left,
           std::min(std::round(area.bottom()), pixels_.height) - top};
}

void SfmlCanvas::add_image(render::Image image, Point centre, Pose pose) {
  image.centre = centre;
  // An animation's arithmetic leaves errors that can't be seen, but would cost the filtering.
  const auto snapped = [](float value, float exact) {
    return std::abs(value - exact) < 1e-5F ? exact : value;
  };
  image.degrees = snapped(pose.degrees, 0);
  image.scale = {snapped(pose.scale.x, 1), snapped(pose.scale.y, 1)};
  // A texture's colours are premultiplied, so they fade with its alpha.
  const auto opacity = static_cast<std::uint8_t>(255 * pose.opacity);
  frame_.push_back({std::move(image), {opacity, opacity, opacity, opacity}, clip_});
}

Rect SfmlCanvas::draw(render::Region region) {
  const Rect bounds = region.bounds();
  const std::vector<std::vector<Rect>> parts = render::visible_parts(frame_, std::move(region));
  target_->setView(sf::View(sf::FloatRect({0, 0}, {pixels_.width, pixels_.height})));
  // Neighbouring shapes with no texture share one call.
  std::vector<sf::Vertex> vertices;
  const auto flush = [&](const sf::RenderStates& states) {
    target_->draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, states);
    vertices.clear();
  };
  for (std::size_t index = 0; index < frame_.size(); ++index) {
    if (parts[index].empty()) continue;
    const auto* image = std::get_if<render::Image>(&frame_[index].form);
    if (image != nullptr) flush(sf::RenderStates::Default);
    add_triangles(vertices, frame_[index], parts[index]);
    if (image != nullptr) flush(states_for(*image));
  }
  flush(sf::RenderStates::Default);
  pictures_.end_frame();
  lines_.end_frame();
  return bounds;
}

}  // namespace catfish::gui
