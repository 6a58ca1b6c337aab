#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {

Picture house() {
  return picture_of("house", {}, [](Pen& pen) {
    pen.at({50, 0}, [&] {
      pen.oval(0, 94, 44, 4).fill(Ink{0x000000}.faded(0.16));
      pen.box(20, 14, 11, 22, 1.5).outline({0xb9773f});
      pen.path("M -36 44 L 0 15 L 36 44 L 36 93 L -36 93 Z").outline({0xfff3de});
      pen.path("M -47 47 L 0 6 L 47 47 L 40 54 L 0 20 L -40 54 Z").outline({0xe2504c});
      pen.path("M -17 93 L -17 70 C -17 49 17 49 17 70 L 17 93 Z").outline({0x1f7f92});
      pen.at({0, 42, 0.26}, [&] { draw_goldfish(pen); });
    });
  });
}

Picture computer() {
  return picture_of("computer", {}, [](Pen& pen) {
    pen.at({50, 0}, [&] {
      pen.oval(0, 94, 36, 4).fill(Ink{0x000000}.faded(0.16));
      pen.box(-7, 70, 14, 18).outline({0x9daabd});
      pen.box(-24, 86, 48, 7, 3).outline({0x9daabd});
      pen.box(-46, 10, 92, 64, 7).outline({0xdfe7ee});
      pen.box(-40, 16, 80, 50, 3).fade({0x3db5b8}, 16, {0x1c7488}, 66);
      for (const double x : {-22.0, 0.0, 22.0}) {
        pen.box(x - 9, 28, 18, 26, 2.5).outline(kPaper, 1.4);
        pen.at({x, 41, 0.5}, [&] {
          draw_pip(pen, x == 0 ? Suit::Spades : Suit::Hearts, x == 0 ? kOutline : kRed);
        });
      }
    });
  });
}

}  // namespace catfish::gui::art
