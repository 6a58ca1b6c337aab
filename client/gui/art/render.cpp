#include <cairo-svg.h>

#include <algorithm>
#include <memory>

#include "client/gui/art/pen.hpp"

namespace catfish::gui::art {
namespace {

/// Draws so as to fill `width` by `height` pixels.
using SizedDrawing = std::function<void(cairo_t*, int width, int height)>;

/// Takes over `surface`.
void draw_on(cairo_surface_t* surface, int width, int height, const SizedDrawing& drawing) {
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> owned(
      surface, cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface),
                                                                   cairo_destroy);
  drawing(context.get(), width, height);
  cairo_surface_finish(surface);
}

Bitmap as_bitmap(int width, int height, const SizedDrawing& drawing) {
  Bitmap bitmap{std::max(width, 1), std::max(height, 1)};
  bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) *
                       static_cast<std::size_t>(bitmap.height));
  draw_on(cairo_image_surface_create_for_data(
              reinterpret_cast<unsigned char*>(bitmap.pixels.data()), CAIRO_FORMAT_ARGB32,
              bitmap.width, bitmap.height, 4 * bitmap.width),
          bitmap.width, bitmap.height, drawing);
  return bitmap;
}

std::string as_svg(int width, int height, const SizedDrawing& drawing) {
  std::string svg;
  const auto append = [](void* text, const unsigned char* bytes, unsigned size) {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
  };
  draw_on(cairo_svg_surface_create_for_stream(append, &svg, width, height), width, height, drawing);
  return svg;
}

Picture picture_from(std::string key, const SizedDrawing& drawing) {
  return {std::move(key),
          [drawing](int width, int height) { return as_bitmap(width, height, drawing); },
          [drawing](int width, int height) { return as_svg(width, height, drawing); }};
}

Pen pen_for(cairo_t* context, int width, int height, Extent extent) {
  cairo_scale(context, width / extent.width, height / extent.height);
  return Pen(context);
}

}  // namespace

Picture picture_of(std::string key, Extent extent, std::function<void(Pen&)> drawing) {
  return picture_from(std::move(key), [extent, drawing = std::move(drawing)](
                                          cairo_t* context, int width, int height) {
    Pen pen = pen_for(context, width, height, extent);
    drawing(pen);
  });
}

Picture picture_of_any_shape(std::string key, double shorter_side,
                             std::function<void(Pen&, Extent)> drawing) {
  return picture_from(std::move(key), [shorter_side, drawing = std::move(drawing)](
                                          cairo_t* context, int width, int height) {
    const double unit = std::min(width, height) / shorter_side;
    const Extent extent{width / unit, height / unit};
    Pen pen = pen_for(context, width, height, extent);
    drawing(pen, extent);
  });
}

}  // namespace catfish::gui::art
