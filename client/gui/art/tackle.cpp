#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

constexpr Ink kWicker{0xe0ab62};
constexpr Ink kDarkWicker{0xb9773f};
constexpr std::string_view kBasketBody =
    "M 11 42 C 4 62 9 84 21 93 Q 50 99 79 93 C 91 84 96 62 89 42 Z";

void draw_weave(Pen& pen) {
  for (int row = 0; row < 6; ++row) {
    for (int column = 0; column < 6; ++column) {
      pen.box(column * 20 - (row % 2 == 0 ? 9 : 19), 47.5 + row * 8.4, 18, 7, 3.5);
    }
  }
  pen.fill(kWicker);
  pen.oval(50, 108, 60, 22).fill(kOutline.faded(0.14));
}

}  // namespace

Picture basket() {
  return picture_of("basket", {}, [](Pen& pen) {
    pen.oval(50, 95, 38, 4).fill(Ink{0x000000}.faded(0.16));
    pen.path(kBasketBody).fill(kDarkWicker);
    pen.path(kBasketBody).inside([&] { draw_weave(pen); });
    pen.path(kBasketBody).stroke(kOutline, 2.2);
    pen.box(5, 35, 90, 12, 6).outline({0xf0c987}, 2.2);
    for (int twist = 0; twist < 9; ++twist) pen.line(12 + twist * 9, 45, 17 + twist * 9, 37);
    pen.stroke(kDarkWicker, 1.6);
  });
}

Picture hook() {
  return picture_of("hook", {}, [](Pen& pen) {
    constexpr std::string_view kHook = "M 50 56 L 50 78 C 50 99 24 99 24 78 L 24 72 L 31 79";
    pen.line(50, 0, 50, 56).stroke(kPaper, 2.5);
    pen.path(kHook).stroke(kOutline, 8);
    pen.path(kHook).stroke({0xdfe7ee}, 3.6);
    pen.box(46.5, 4, 7, 14, 3).outline(kGold, 2.5);
    pen.circle(50, 30, 17).fill(kPaper);
    pen.circle(50, 30, 17).inside([&] { pen.box(30, 10, 40, 20).fill(kRed); });
    pen.circle(50, 30, 17).stroke(kOutline, 3);
    pen.path("M 40 24 Q 42 19 47 18").stroke(kWhite.faded(0.8), 2.5);
  });
}

}  // namespace catfish::gui::art
