#include "client/gui/base/text_layout.hpp"

#include <algorithm>

#include "client/gui/base/shaped_text.hpp"

namespace catfish::gui {
namespace {

void draw_aligned(Canvas& canvas, const ShapedText& shaped, Rect box, const TextStyle& style) {
  canvas.draw_text(shaped,
                   {box.x + (box.width - shaped.width()) * share_before(style.align), box.y},
                   style.colour);
}

}  // namespace

float write(Canvas& canvas, std::string_view line, Rect box, const TextStyle& style) {
  TextStyle fitted = style;
  auto shaped = canvas.shape(line, fitted, {});
  while (shaped->width() > box.width && fitted.size - 1 >= style.size * 0.75F) {
    fitted.size -= 1;
    shaped = canvas.shape(line, fitted, {});
  }
  if (shaped->width() > box.width || shaped->lines().size() > 1) {
    shaped = canvas.shape(line, fitted, {box.width, 1});
  }
  draw_aligned(canvas, *shaped, Rect::around(box.centre(), {box.width, shaped->height()}), style);
  return shaped->width();
}

float wrapped_height(const Canvas& canvas, std::string_view text, float width,
                     const TextStyle& style) {
  return text.empty() ? 0 : canvas.shape(text, style, {width})->height();
}

float write_wrapped(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style) {
  if (text.empty()) return 0;
  const int room = std::max(1, static_cast<int>((box.height + 1) / line_height(style)));
  auto shaped = canvas.shape(text, style, {box.width});
  if (std::ssize(shaped->lines()) > room) shaped = canvas.shape(text, style, {box.width, room});
  draw_aligned(canvas, *shaped, box, style);
  return shaped->height();
}

void write_wrapped_centred(Canvas& canvas, std::string_view text, Rect box,
                           const TextStyle& style) {
  const float spare = box.height - wrapped_height(canvas, text, box.width, style);
  write_wrapped(canvas, text, box.inset(0, std::max(spare / 2, 0.F)), style);
}

}  // namespace catfish::gui
