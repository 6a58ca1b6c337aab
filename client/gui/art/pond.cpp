#include <array>
#include <cmath>

#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

/// The open water, in units of which the picture's shorter side has 600.
struct Water {
  double width = 0;
  double top = 0;
  double bottom = 0;

  /// A place given as shares of the water's width and height.
  Placement place(Placement shares) const {
    return {shares.x * width, std::lerp(top, bottom, shares.y), shares.scale, shares.degrees};
  }
};

/// Evenly spread over 0 to 1 and the same every time, so that resizing moves nothing about.
double scattered(int index, double step) {
  return std::fmod(0.5 + index * step, 1.0);
}

void draw_water(Pen& pen, Water water) {
  pen.box(0, water.top - 1, water.width, water.bottom - water.top + 2)
      .fade({0x2a9aa3}, water.top, {0x17687f}, water.bottom);
  for (int index = 0; index < 34; ++index) {
    const Placement ripple{scattered(index, 0.7549), scattered(index, 0.5698),
                           0.7 + 0.6 * scattered(index, 0.618)};
    pen.at(water.place(ripple), [&] {
      pen.path("M -24 0 Q -16 6 -8 0 Q 0 6 8 0 Q 16 6 24 0").stroke(kWhite.faded(0.075), 2.4);
    });
  }
  constexpr std::array<Placement, 7> kFish = {{{0.17, 0.84, 0.62, -18},
                                               {0.23, 0.92, 0.4, -10},
                                               {0.12, 0.52, 0.34, -60},
                                               {0.83, 0.16, 0.56, 165},
                                               {0.77, 0.08, 0.36, 175},
                                               {0.88, 0.6, 0.4, 120},
                                               {0.7, 0.9, 0.3, 200}}};
  for (const Placement fish : kFish) {
    pen.at(water.place(fish), [&] { draw_fish_shape(pen, {0x07394d, 0.2}); });
  }
}

void draw_plants(Pen& pen, Water water, double scale) {
  constexpr std::array<Placement, 6> kPads = {{{0.015, 0.1, 1.1, 40},
                                               {0.085, 0.02, 0.62, 130},
                                               {0.0, 0.93, 0.8, -30},
                                               {0.985, 0.9, 1.2, 215},
                                               {0.915, 0.99, 0.66, 290},
                                               {0.995, 0.07, 0.7, 150}}};
  for (Placement pad : kPads) {
    pad.scale *= scale;
    pen.at(water.place(pad), [&] {
      pen.circle(0, 1, 56).stroke(kWhite.faded(0.1), 1.8);
      draw_lily_pad(pen);
    });
  }
  pen.at(water.place({0.022, 0.09, 0.52 * scale}), [&] { draw_lotus(pen); });
  pen.at(water.place({0.98, 0.9, 0.6 * scale, 15}), [&] { draw_lotus(pen); });
}

constexpr double kPlank = 62;

/// Planks from the water's edge at y = 0 down to `depth`.
void draw_jetty(Pen& pen, double width, double depth) {
  constexpr std::array<Ink, 3> kWoods = {{{0xe2b980}, {0xdcb075}, {0xe6c08a}}};
  pen.box(0, -12, width, 12).fade({0x06323f, 0}, -12, {0x06323f, 0.35}, 0);
  for (int plank = 0; plank * kPlank < width; ++plank) {
    pen.at({plank * kPlank, 0}, [&] {
      pen.box(0, 0, kPlank + 1, depth + 1).fill(kWoods.at(static_cast<std::size_t>(plank % 3)));
      pen.line(0, 2, 0, depth).stroke({0xa87a45, 0.4}, 1.6);
      const double x = 14 + 30 * scattered(plank, 0.618);
      const double y = depth * (0.15 + 0.5 * scattered(plank, 0.7549));
      pen.line(x, y, x, y + 26).line(x + 6, y + 14, x + 6, y + 30).stroke({0xa87a45, 0.16}, 1.3);
    });
  }
  pen.box(0, 0, width, 6).fill({0xa9773f});
}

Picture scenery(std::string key, std::function<void(Pen&, Extent)> drawing) {
  return picture_of_any_shape(std::move(key), 600, std::move(drawing));
}

}  // namespace

Picture pond() {
  return scenery("pond", [](Pen& pen, Extent extent) {
    const Water water{extent.width, 0, extent.height};
    draw_water(pen, water);
    draw_plants(pen, water, 1.25);
  });
}

Picture pond_with_jetties(float top, float bottom) {
  const std::string key = "jetties " + std::to_string(top) + " " + std::to_string(bottom);
  return scenery(key, [=](Pen& pen, Extent extent) {
    const Water water{extent.width, top * extent.height, (1 - bottom) * extent.height};
    draw_water(pen, water);
    draw_plants(pen, water, 0.62);
    pen.at({0, water.bottom}, [&] { draw_jetty(pen, extent.width, extent.height - water.bottom); });
    pen.at({extent.width, water.top, 1, 180}, [&] { draw_jetty(pen, extent.width, water.top); });
  });
}

Picture jetty() {
  static constexpr Extent kExtent{9 * kPlank, 3 * kPlank};
  return picture_of("jetty", kExtent,
                    [](Pen& pen) { draw_jetty(pen, kExtent.width, kExtent.height); });
}

}  // namespace catfish::gui::art
