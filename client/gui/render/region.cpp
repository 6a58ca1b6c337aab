#include "client/gui/render/region.hpp"

namespace catfish::gui::render {
namespace {

cairo_rectangle_int_t to_cairo(Rect rect) {
  return {static_cast<int>(rect.x), static_cast<int>(rect.y), static_cast<int>(rect.width),
          static_cast<int>(rect.height)};
}

Rect from_cairo(cairo_rectangle_int_t box) {
  return {static_cast<float>(box.x), static_cast<float>(box.y), static_cast<float>(box.width),
          static_cast<float>(box.height)};
}

}  // namespace

Region::Region(Rect rect) : pixels_(cairo_region_create(), cairo_region_destroy) {
  add(rect);
}

void Region::add(Rect rect) {
  const cairo_rectangle_int_t box = to_cairo(rect);
  if (box.width > 0 && box.height > 0) cairo_region_union_rectangle(pixels_.get(), &box);
}

void Region::remove(Rect rect) {
  const cairo_rectangle_int_t box = to_cairo(rect);
  if (box.width > 0 && box.height > 0) cairo_region_subtract_rectangle(pixels_.get(), &box);
}

Rect Region::bounds() const {
  cairo_rectangle_int_t box{};
  cairo_region_get_extents(pixels_.get(), &box);
  return from_cairo(box);
}

std::vector<Rect> Region::parts_in(Rect rect) const {
  const Region inside(rect);
  cairo_region_intersect(inside.pixels_.get(), pixels_.get());
  std::vector<Rect> parts;
  for (int index = 0; index < cairo_region_num_rectangles(inside.pixels_.get()); ++index) {
    cairo_rectangle_int_t box{};
    cairo_region_get_rectangle(inside.pixels_.get(), index, &box);
    parts.push_back(from_cairo(box));
  }
  return parts;
}

}  // namespace catfish::gui::render
