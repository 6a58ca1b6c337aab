#include <string>

#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

/// A card with one large number, which still reads when the picture is small.
void draw_number_card(Pen& pen, Placement place, std::string_view number, Ink ink) {
  pen.at(place, [&] {
    pen.box(-14, -19.5, 28, 39, 3.5).outline(kPaper, 1.8);
    pen.at({0, 0, 0.85}, [&] { draw_lettering(pen, number, ink); });
  });
}

void draw_hidden_card(Pen& pen, Placement place) {
  pen.at(place, [&] {
    pen.box(-14, -19.5, 28, 39, 3.5).outline(kPaper, 1.8);
    pen.box(-11, -16.5, 22, 33, 2).fill({0xd9534a});
    pen.circle(0, 0, 7).fill({0x1f7f92});
    pen.at({0, 0, 0.11, -25}, [&] { draw_fish_shape(pen, kGold); });
  });
}

/// Two cards in a hurry, and a flash of lightning.
void draw_quick_game(Pen& pen) {
  pen.line(6, 44, 17, 44).line(3, 57, 15, 57).line(7, 70, 14, 70).stroke(kWater, 3.6);
  draw_hidden_card(pen, {39, 58, 1.2, -4});
  draw_number_card(pen, {55, 62, 1.2, 14}, "3", kRed);
  pen.path("M 74 6 L 58 40 L 72 40 L 68 68 L 96 28 L 80 28 L 91 6 Z").outline(kGold, 2.2);
}

/// The whole deck in a fan, and a fish.
void draw_classic_game(Pen& pen) {
  for (int index = -3; index <= 3; ++index) {
    pen.at({50, 80, 1, index * 12.5}, [&] {
      if (index < 3) return draw_hidden_card(pen, {0, -44});
      draw_number_card(pen, {0, -44}, "K", kOutline);
    });
  }
  pen.at({50, 78, 0.56, -6}, [&] { draw_goldfish(pen); });
}

void draw_light_bulb(Pen& pen) {
  pen.both_sides([&] { pen.line(12, -8, 16, -11).line(13.5, 1, 18, 1).stroke(kGold, 2.2); });
  pen.box(-4, 8, 8, 7, 2).outline({0x9daabd}, 1.6);
  pen.path("M -4.5 9 C -5 5 -9.5 3 -9.5 -2 C -9.5 -14 9.5 -14 9.5 -2 C 9.5 3 5 5 4.5 9 Z")
      .outline(kGold, 1.8);
  pen.path("M -5 -2 Q -5 -6 -1.5 -7").stroke(kWhite, 1.6);
}

void draw_basket_with_a_fish(Pen& pen) {
  constexpr std::string_view kSides = "M -22 -8 L 22 -8 Q 21 13 14 14 L -14 14 Q -21 13 -22 -8 Z";
  pen.at({5, -13, 0.34, -50}, [&] { draw_goldfish(pen); });
  pen.path(kSides).outline({0xe6c07a}, 1.8);
  pen.path(kSides).inside([&] {
    for (const double x : {-12.0, -4.0, 4.0, 12.0}) pen.line(x, -8, x * 0.8, 14);
    pen.line(-22, 1, 22, 1).line(-22, 7.5, 22, 7.5).stroke({0xb9773f}, 1.3);
  });
  pen.box(-24.5, -11, 49, 6, 3).outline({0xb9773f}, 1.8);
}

/// One of three cards is picked, with a bright idea and a basket.
void draw_clever_game(Pen& pen) {
  draw_number_card(pen, {17, 49, 0.88, -14}, "2", kOutline);
  draw_number_card(pen, {75, 51, 0.88, 14}, "9", kOutline);
  pen.box(28, 9, 36, 47, 7).fill(kGold);
  draw_number_card(pen, {46, 32.5}, "7", kRed);
  pen.at({81, 16, 0.9, 12}, [&] { draw_light_bulb(pen); });
  pen.at({46, 83}, [&] { draw_basket_with_a_fish(pen); });
}

}  // namespace

Picture game_picture(GameKind kind) {
  return picture_of("game " + std::string(info_of(kind).name), {}, [=](Pen& pen) {
    switch (kind) {
      case GameKind::Quick: return draw_quick_game(pen);
      case GameKind::Classic: return draw_classic_game(pen);
      case GameKind::Clever: return draw_clever_game(pen);
    }
  });
}

}  // namespace catfish::gui::art
