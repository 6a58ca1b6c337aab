#include "client/gui/art/pen.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace catfish::gui::art {
namespace {

constexpr double kHalfTurn = std::numbers::pi;

double channel_of(Ink ink, unsigned shift) {
  return ((ink.rgb >> shift) & 0xffU) / 255.0;
}

template <std::size_t Count>
std::array<double, Count> take_numbers(std::string_view& data) {
  std::array<double, Count> numbers{};
  for (double& number : numbers) {
    while (data.starts_with(' ')) data.remove_prefix(1);
    const auto [end, error] = std::from_chars(data.data(), data.data() + data.size(), number);
    if (error != std::errc{}) throw std::logic_error("a number is missing from a path");
    data.remove_prefix(static_cast<std::size_t>(end - data.data()));
  }
  return numbers;
}

}  // namespace

Pen::Pen(cairo_t* context) : context_(context) {
  cairo_set_line_cap(context_, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(context_, CAIRO_LINE_JOIN_ROUND);
}

Pen& Pen::path(std::string_view data) {
  while (!data.empty()) {
    const char command = data.front();
    data.remove_prefix(1);
    if (command == 'M' || command == 'L') {
      const auto [x, y] = take_numbers<2>(data);
      (command == 'M' ? cairo_move_to : cairo_line_to)(context_, x, y);
    } else if (command == 'Q') {
      const auto [via_x, via_y, x, y] = take_numbers<4>(data);
      double from_x = 0;
      double from_y = 0;
      cairo_get_current_point(context_, &from_x, &from_y);
      cairo_curve_to(context_, (from_x + 2 * via_x) / 3, (from_y + 2 * via_y) / 3,
                     (x + 2 * via_x) / 3, (y + 2 * via_y) / 3, x, y);
    } else if (command == 'C') {
      const auto [x1, y1, x2, y2, x, y] = take_numbers<6>(data);
      cairo_curve_to(context_, x1, y1, x2, y2, x, y);
    } else if (command == 'Z') {
      cairo_close_path(context_);
    } else if (command != ' ') {
      throw std::logic_error("a path has an unknown command");
    }
  }
  return *this;
}

Pen& Pen::oval(double x, double y, double radius_x, double radius_y) {
  cairo_save(context_);
  cairo_translate(context_, x, y);
  cairo_scale(context_, radius_x, radius_y);
  cairo_new_sub_path(context_);
  cairo_arc(context_, 0, 0, 1, 0, 2 * kHalfTurn);
  cairo_close_path(context_);
  cairo_restore(context_);
  return *this;
}

Pen& Pen::box(double x, double y, double width, double height, double radius) {
  const double right = x + width - radius;
  const double bottom = y + height - radius;
  cairo_new_sub_path(context_);
  cairo_arc(context_, right, y + radius, radius, -kHalfTurn / 2, 0);
  cairo_arc(context_, right, bottom, radius, 0, kHalfTurn / 2);
  cairo_arc(context_, x + radius, bottom, radius, kHalfTurn / 2, kHalfTurn);
  cairo_arc(context_, x + radius, y + radius, radius, kHalfTurn, 1.5 * kHalfTurn);
  cairo_close_path(context_);
  return *this;
}

Pen& Pen::line(double from_x, double from_y, double to_x, double to_y) {
  cairo_move_to(context_, from_x, from_y);
  cairo_line_to(context_, to_x, to_y);
  return *this;
}

Pen& Pen::star(double x, double y, double radius, int points) {
  cairo_new_sub_path(context_);
  for (int corner = 0; corner < 2 * points; ++corner) {
    const double angle = kHalfTurn * corner / points;
    const double reach = corner % 2 == 0 ? radius : radius * 0.1 * points;
    cairo_line_to(context_, x + reach * std::sin(angle), y - reach * std::cos(angle));
  }
  cairo_close_path(context_);
  return *this;
}

void Pen::fill(Ink ink) {
  use(ink);
  cairo_fill(context_);
}

void Pen::stroke(Ink ink, double width) {
  use(ink);
  cairo_set_line_width(context_, width);
  cairo_stroke(context_);
}

void Pen::outline(Ink ink, double width) {
  use(ink);
  cairo_fill_preserve(context_);
  stroke(kOutline, width);
}

void Pen::fade(Ink top, double top_y, Ink bottom, double bottom_y) {
  cairo_pattern_t* blend = cairo_pattern_create_linear(0, top_y, 0, bottom_y);
  for (const auto& [offset, ink] : {std::pair{0.0, top}, std::pair{1.0, bottom}}) {
    cairo_pattern_add_color_stop_rgba(blend, offset, channel_of(ink, 16), channel_of(ink, 8),
                                      channel_of(ink, 0), ink.alpha);
  }
  cairo_set_source(context_, blend);
  cairo_pattern_destroy(blend);
  cairo_fill(context_);
}

void Pen::inside(const Drawing& drawing) {
  cairo_save(context_);
  cairo_clip(context_);
  drawing();
  cairo_restore(context_);
}

void Pen::at(Placement placement, const Drawing& drawing) {
  cairo_save(context_);
  cairo_translate(context_, placement.x, placement.y);
  cairo_rotate(context_, placement.degrees * kHalfTurn / 180);
  cairo_scale(context_, placement.scale, placement.scale);
  drawing();
  cairo_restore(context_);
}

void Pen::both_sides(const Drawing& drawing) {
  drawing();
  mirrored(drawing);
}

void Pen::mirrored(const Drawing& drawing) {
  cairo_save(context_);
  cairo_scale(context_, -1, 1);
  drawing();
  cairo_restore(context_);
}

void Pen::use(Ink ink) {
  cairo_set_source_rgba(context_, channel_of(ink, 16), channel_of(ink, 8), channel_of(ink, 0),
                        ink.alpha);
}

}  // namespace catfish::gui::art
