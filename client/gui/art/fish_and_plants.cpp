#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

constexpr std::string_view kFishBody = "M 47 1 C 36 -25 -4 -28 -27 0 C -4 26 36 24 47 1 Z";
constexpr std::string_view kFishFins =
    "M -22 0 Q -32 -19 -47 -20 Q -45 -7 -39 0 Q -45 7 -47 20 Q -32 19 -22 0 Z "
    "M 22 -17 Q 10 -33 -8 -28 Q -3 -21 -6 -14 Z M -2 14 Q -2 22 -5 26 Q 8 27 14 17 Z";

}  // namespace

void draw_fish(Pen& pen, Ink body, Ink fins) {
  pen.path(kFishFins).outline(fins, 3);
  pen.path(kFishBody).fill(body);
  pen.path(kFishBody).inside([&] { pen.oval(14, 22, 38, 14).fill(kWhite.faded(0.45)); });
  pen.path(kFishBody).stroke(kOutline, 3);
  pen.path("M 20 -11 Q 14 0 20 11 M 6 -9 Q 0 -4 6 0 Q 0 4 6 9 M -6 -5 Q -12 0 -6 5")
      .stroke(kOutline.faded(0.4), 2);
  pen.circle(31, -4, 3.8).fill(kOutline);
  pen.circle(30, -5.3, 1.3).fill(kWhite);
}

void draw_goldfish(Pen& pen) {
  draw_fish(pen, {0xff7f4d}, {0xffc163});
}

void draw_fish_shape(Pen& pen, Ink ink) {
  pen.path(
         "M 47 0 C 36 -22 -4 -24 -25 -3 Q -34 -17 -47 -18 Q -45 -7 -39 0 Q -45 7 -47 18 "
         "Q -34 17 -25 3 C -4 24 36 22 47 0 Z")
      .fill(ink);
}

void draw_fish_bone(Pen& pen) {
  constexpr std::string_view kRibs =
      "M -32 0 L 24 0 M 6 -15 Q 13 0 6 15 M -9 -13 Q -2 0 -9 13 M -22 -9 Q -17 0 -22 9";
  pen.path(kRibs).stroke(kOutline, 11);
  pen.path(kRibs).stroke(kPaper, 4.5);
  pen.path("M 22 -17 Q 42 -14 48 0 Q 42 14 22 17 Z M -31 0 L -47 -14 L -47 14 Z")
      .outline(kPaper, 4);
  pen.circle(33, -3, 3.2).fill(kOutline);
}

void draw_lily_pad(Pen& pen) {
  constexpr std::string_view kLeaf =
      "M 4 0 L 43 -15 C 36 -35 19 -45 0 -45 C -26 -45 -46 -25 -46 0 C -46 25 -26 45 0 45 "
      "C 22 45 41 30 45 8 Z";
  pen.at({1.5, 4}, [&] { pen.path(kLeaf).fill(Ink{0x06323f}.faded(0.25)); });
  pen.path(kLeaf).fade({0x7ccb6c}, -45, {0x4ba65e}, 45);
  pen.path(kLeaf).stroke({0x37884f}, 2);
  for (int vein = 1; vein < 7; ++vein) {
    pen.at({0, 0, 1, vein * 51.0 - 4}, [&] { pen.line(6, 0, 34, 0).stroke({0xb4e697, 0.5}, 1.7); });
  }
}

void draw_lotus(Pen& pen) {
  const auto ring = [&](double scale, double turned, Ink ink) {
    for (int petal = 0; petal < 8; ++petal) {
      pen.at({0, 0, scale, turned + petal * 45}, [&] {
        constexpr std::string_view kPetal = "M 0 0 C -19 -16 -13 -38 0 -49 C 13 -38 19 -16 0 0 Z";
        pen.path(kPetal).fill(ink);
        pen.path(kPetal).stroke({0xe0728f}, 1.5);
      });
    }
  };
  ring(1, 0, {0xf9a8bd});
  ring(0.7, 22.5, {0xffdbe4});
  pen.circle(0, 0, 10).fill(kGold);
}

void draw_drop(Pen& pen) {
  pen.path("M 0 -5.5 C 2 -2 3.6 0 3.6 1.8 C 3.6 6.2 -3.6 6.2 -3.6 1.8 C -3.6 0 -2 -2 0 -5.5 Z")
      .outline(kWater, 1.1);
}

Picture fish() {
  return picture_of("fish", {102, 68},
                    [](Pen& pen) { pen.at({51, 35}, [&] { draw_goldfish(pen); }); });
}

}  // namespace catfish::gui::art
