#pragma once

#include <cairo.h>

#include <memory>
#include <vector>

#include "client/gui/base/geometry.hpp"

namespace catfish::gui::render {

/// A set of pixels. Every rectangle that it takes must lie on whole pixels.
class Region {
 public:
  explicit Region(Rect rect = {});

  void add(Rect rect);
  void remove(Rect rect);

  /// Empty if the region is.
  Rect bounds() const;
  /// What lies inside `rect`, as rectangles that don't overlap.
  std::vector<Rect> parts_in(Rect rect) const;

 private:
  std::unique_ptr<cairo_region_t, void (*)(cairo_region_t*)> pixels_;
};

}  // namespace catfish::gui::render
