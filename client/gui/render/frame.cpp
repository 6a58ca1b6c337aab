#include "client/gui/render/frame.hpp"

#include <algorithm>

namespace catfish::gui::render {

Region changes_between(std::span<const Shape> before, std::span<const Shape> after) {
  // Shapes are paired only in their order, since a shape that moves over another changes pixels.
  Region changes;
  auto unpaired = before.begin();
  for (const Shape& shape : after) {
    const auto same = std::ranges::find(unpaired, before.end(), shape);
    if (same == before.end()) {
      changes.add(shape.bounds());
      continue;
    }
    for (; unpaired != same; ++unpaired) changes.add(unpaired->bounds());
    ++unpaired;
  }
  for (; unpaired != before.end(); ++unpaired) changes.add(unpaired->bounds());
  return changes;
}

std::vector<std::vector<Rect>> visible_parts(std::span<const Shape> frame, Region region) {
  std::vector<std::vector<Rect>> parts(frame.size());
  for (std::size_t index = frame.size(); index-- > 0;) {
    parts[index] = region.parts_in(frame[index].bounds());
    if (!parts[index].empty()) region.remove(frame[index].opaque_part());
  }
  return parts;
}

}  // namespace catfish::gui::render
