#include "client/gui/base/shaped_text.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace catfish::gui {
namespace {

// As shares of the font's size.
constexpr float kMiddleToBaseline = 0.36F;
constexpr float kMostInkFromMiddle = 0.95F;
constexpr float kMostInkBeyondEnds = 0.5F;

std::uint64_t next_shaped_id() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

ShapedText::PixelBox ink_of(PangoLayoutLine* line, float font_pixels, int baseline) {
  PangoRectangle ink{};
  PangoRectangle logical{};
  pango_layout_line_get_pixel_extents(line, &ink, &logical);
  if (ink.width <= 0 || ink.height <= 0) return {};
  // Hinting and emboldening can reach a little past the extents that Pango reports.
  const int spare = 1 + static_cast<int>(font_pixels / 16);
  const auto across = static_cast<int>(std::ceil(font_pixels * kMostInkBeyondEnds));
  const auto down = static_cast<int>(std::ceil(font_pixels * kMostInkFromMiddle));
  const int left = std::max(ink.x - spare, -across);
  const int right = std::min(ink.x + ink.width + spare, logical.width + across);
  const int top = std::max(baseline + ink.y - spare, -down);
  const int bottom = std::min(baseline + ink.y + ink.height + spare, down);
  if (right <= left || bottom <= top) return {};
  return {left, top, right - left, bottom - top};
}

}  // namespace

ShapedText::ShapedText(PangoLayout* layout, const TextStyle& style, float scale)
    : layout_(layout, g_object_unref),
      id_(next_shaped_id()),
      scale_(scale),
      line_height_(gui::line_height(style)),
      baseline_(static_cast<int>(std::lround(style.size * scale * kMiddleToBaseline))) {
  const std::string_view text = pango_layout_get_text(layout);
  for (int index = 0; index < pango_layout_get_line_count(layout); ++index) {
    PangoLayoutLine* line = pango_layout_get_line_readonly(layout, index);
    PangoRectangle logical{};
    pango_layout_line_get_extents(line, nullptr, &logical);
    lines_.push_back({.text = std::string(text.substr(static_cast<std::size_t>(line->start_index),
                                                      static_cast<std::size_t>(line->length))),
                      .width = to_units(logical.width),
                      .ink = ink_of(line, style.size * scale, baseline_)});
    width_ = std::max(width_, lines_.back().width);
  }
  const bool starts_at_right =
      style.align == Align::Left &&
      pango_context_get_base_dir(pango_layout_get_context(layout)) == PANGO_DIRECTION_RTL;
  const float share = share_before(starts_at_right ? Align::Right : style.align);
  for (Line& line : lines_) line.left = (width_ - line.width) * share;
}

int ShapedText::missing_glyphs() const {
  return pango_layout_get_unknown_glyphs_count(layout_.get());
}

Bitmap ShapedText::paint(std::size_t line, PixelBox part, Colour colour) const {
  Bitmap bitmap{part.width, part.height, {}};
  bitmap.pixels.resize(static_cast<std::size_t>(part.width) *
                       static_cast<std::size_t>(part.height));
  const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(bitmap.pixels.data()),
                                          CAIRO_FORMAT_ARGB32, part.width, part.height,
                                          4 * part.width),
      cairo_surface_destroy);
  const std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo(cairo_create(surface.get()),
                                                           cairo_destroy);
  cairo_set_source_rgb(cairo.get(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
  cairo_move_to(cairo.get(), -part.x, baseline_ - part.y);
  pango_cairo_show_layout_line(
      cairo.get(), pango_layout_get_line_readonly(layout_.get(), static_cast<int>(line)));
  cairo_surface_flush(surface.get());
  return bitmap;
}

float ShapedText::cursor_x(std::size_t position) const {
  PangoRectangle strong{};
  pango_layout_get_cursor_pos(layout_.get(), byte_index(position), &strong, nullptr);
  return to_units(strong.x);
}

std::size_t ShapedText::position_at(float x) const {
  int index = 0;
  int trailing = 0;
  pango_layout_line_x_to_index(pango_layout_get_line_readonly(layout_.get(), 0),
                               pango_units_from_double(x * scale_), &index, &trailing);
  return position_of(index, trailing);
}

std::vector<ShapedText::Span> ShapedText::spans(std::size_t from, std::size_t to) const {
  if (from == to) return {};
  int* edges = nullptr;
  int count = 0;
  pango_layout_line_get_x_ranges(pango_layout_get_line_readonly(layout_.get(), 0), byte_index(from),
                                 byte_index(to), &edges, &count);
  const std::unique_ptr<int, void (*)(void*)> owner(edges, g_free);
  std::vector<Span> found;
  for (int edge = 0; edge < 2 * count; edge += 2) {
    found.push_back({to_units(edges[edge]), to_units(edges[edge + 1])});
  }
  return found;
}

float ShapedText::to_units(int pango_length) const {
  return static_cast<float>(pango_units_to_double(pango_length)) / scale_;
}

int ShapedText::byte_index(std::size_t position) const {
  const char* text = pango_layout_get_text(layout_.get());
  const glong offset = std::min<glong>(static_cast<glong>(position),
                                       pango_layout_get_character_count(layout_.get()));
  return static_cast<int>(g_utf8_offset_to_pointer(text, offset) - text);
}

std::size_t ShapedText::position_of(int index, int characters_after) const {
  const char* text = pango_layout_get_text(layout_.get());
  return static_cast<std::size_t>(g_utf8_pointer_to_offset(text, text + index) + characters_after);
}

}  // namespace catfish::gui
