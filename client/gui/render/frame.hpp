#pragma once

#include <span>
#include <vector>

#include "client/gui/render/region.hpp"
#include "client/gui/render/shape.hpp"

// A frame is a list of shapes, from the bottom one to the top one.
namespace catfish::gui::render {

/// Holds every pixel in which the two frames may differ.
Region changes_between(std::span<const Shape> before, std::span<const Shape> after);

/// For each shape, the parts of `region` in which it may be seen.
std::vector<std::vector<Rect>> visible_parts(std::span<const Shape> frame, Region region);

}  // namespace catfish::gui::render
