#pragma once

#include <SFML/Graphics/Vertex.hpp>
#include <span>
#include <vector>

#include "client/gui/base/geometry.hpp"
#include "client/gui/base/theme.hpp"

namespace catfish::gui {

/// Shapes as triangles, in pixels. Edges fade over one pixel, which looks like multisampling and
/// costs a software renderer far less.
class Mesh {
 public:
  void fill(Rect rect, Colour colour, float radius);
  void outline(Rect rect, Colour colour, float radius, float width);
  void line(Point from, Point to, Colour colour, float width);
  void corner(Point at, Colour colour);

  std::span<const sf::Vertex> vertices() const { return vertices_; }
  void clear() { vertices_.clear(); }

 private:
  void band(std::span<const Point> one, Colour one_colour, std::span<const Point> another,
            Colour another_colour);

  std::vector<sf::Vertex> vertices_;
};

}  // namespace catfish::gui
