#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "client/gui/base/canvas.hpp"

namespace catfish::gui::art {

struct Ink {
  std::uint32_t rgb = 0;
  double alpha = 1;

  constexpr Ink faded(double share) const { return {rgb, alpha * share}; }
};

inline constexpr Ink kOutline{0x3d2c2e};
inline constexpr Ink kWhite{0xffffff};
inline constexpr Ink kPaper{0xfffdf6};
inline constexpr Ink kGold{0xffc93c};
inline constexpr Ink kPink{0xf79aa6};
inline constexpr Ink kRed{0xd42a35};
inline constexpr Ink kWater{0x7fd3f2};

/// Where a part of a picture goes: moved, then turned clockwise, then scaled.
struct Placement {
  double x = 0;
  double y = 0;
  double scale = 1;
  double degrees = 0;
};

/// A short way to call cairo. Shapes add to the current path, and painting uses it up.
class Pen {
 public:
  using Drawing = std::function<void()>;

  explicit Pen(cairo_t* context);

  /// SVG path data, with the commands M, L, Q, C and Z and spaces between all the words.
  Pen& path(std::string_view data);
  Pen& oval(double x, double y, double radius_x, double radius_y);
  Pen& circle(double x, double y, double radius) { return oval(x, y, radius, radius); }
  Pen& box(double x, double y, double width, double height, double radius = 0);
  Pen& line(double from_x, double from_y, double to_x, double to_y);
  Pen& star(double x, double y, double radius, int points = 5);

  void fill(Ink ink);
  void stroke(Ink ink, double width);
  /// Fills, and draws the dark edge that the cartoons have.
  void outline(Ink ink, double width = 2);
  /// Fills with a blend from one height to another.
  void fade(Ink top, double top_y, Ink bottom, double bottom_y);

  /// Draws only inside the current path.
  void inside(const Drawing& drawing);
  void at(Placement placement, const Drawing& drawing);
  /// Draws once as given, and once mirrored about x = 0.
  void both_sides(const Drawing& drawing);
  void mirrored(const Drawing& drawing);

 private:
  void use(Ink ink);

  cairo_t* context_;
};

/// The size of a drawing in its own units.
struct Extent {
  double width = 100;
  double height = 100;
};

/// The drawing is stretched to fill the picture. It is kept and called later, so it must own what
/// it uses.
Picture picture_of(std::string key, Extent extent, std::function<void(Pen&)> drawing);
/// For a drawing that suits any shape. The shorter side of its extent is `shorter_side`.
Picture picture_of_any_shape(std::string key, double shorter_side,
                             std::function<void(Pen&, Extent)> drawing);

}  // namespace catfish::gui::art
