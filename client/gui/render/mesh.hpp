#pragma once

#include <span>
#include <vector>

#include "client/gui/render/shape.hpp"

namespace catfish::gui::render {

struct Vertex {
  Point at;
  Point texel;
  float coverage = 1;  ///< It multiplies the shape's alpha.
};

/// The triangles of `shape`, cut down to `parts`, which must not overlap. Edges fade over one
/// pixel, which looks like multisampling and costs a software renderer far less.
std::vector<Vertex> triangles_of(const Shape& shape, std::span<const Rect> parts);

}  // namespace catfish::gui::render
