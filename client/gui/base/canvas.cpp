#include "client/gui/base/canvas.hpp"

#include "client/gui/base/shaped_text.hpp"

namespace catfish::gui {

void Canvas::text(std::string_view line, Point anchor, const TextStyle& style) {
  const auto shaped = shape(line, style, {});
  draw_text(*shaped,
            anchor - Point{shaped->width() * share_before(style.align), line_height(style) / 2},
            style.colour);
}

float Canvas::text_width(std::string_view line, const TextStyle& style) const {
  return shape(line, style, {})->width();
}

}  // namespace catfish::gui
