#include <array>

#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

/// In the order of Avatar.
constexpr std::array<Colour, 6> kAvatarColours = {theme::kFirstSeat, theme::kSecondSeat,
                                                  rgb(0x6cc070),     rgb(0xb48ae0),
                                                  theme::kLotus,     rgb(0xd2401e)};
/// Of the four cats that people pick.
constexpr std::array<Ink, 4> kScarves = {{{0xe2504c}, {0x3f7fdb}, {0x3fa85b}, {0x9160d0}}};

/// A thick stroke with the cartoon edge: a tail or a leg.
void draw_limb(Pen& pen, std::string_view shape, Ink fur, double width) {
  pen.path(shape).stroke(kOutline, width + 4);
  pen.path(shape).stroke(fur, width);
}

void draw_raised_paw(Pen& pen, Ink fur) {
  draw_limb(pen, "M 15 25 Q 27 24 32 13", fur, 8);
  pen.circle(32.5, 11, 5.8).outline(kPaper, 1.8);
  pen.oval(32.3, 12.2, 2.3, 1.9).fill(kPink);
  pen.circle(29.7, 9.3, 1).circle(32.6, 8, 1).circle(35.4, 9.5, 1).fill(kPink);
}

void draw_neckwear(Pen& pen, Avatar avatar) {
  if (avatar == Avatar::Tiger) return;
  if (avatar == Avatar::Kitten) {
    pen.both_sides([&] { pen.path("M 0 21 L 13 16 Q 16 23 12 29 Z").outline({0xf2647c}, 1.7); });
    return pen.circle(0, 22.5, 4.2).outline(kGold, 1.5);
  }
  pen.path("M -17 14 L 17 14 Q 14 24 0 29 Q -14 24 -17 14 Z")
      .outline(kScarves.at(static_cast<std::size_t>(avatar)), 1.7);
}

void draw_body_stripes(Pen& pen, bool tail_is_low) {
  pen.both_sides([&] {
    pen.path("M -19.5 20 L -11 24 L -21.5 25 Z M -22.5 29 L -13 31.5 L -23 34 Z").fill(kOutline);
  });
  pen.path(tail_is_low ? "M -29 38.5 L -29 45 M -36 37.5 L -37.5 43.5"
                       : "M -29 35.5 L -31 42 M -34.5 32 L -41 34.5 M -35 26.5 L -41.5 26")
      .stroke(kOutline, 2.4);
}

void draw_body(Pen& pen, Avatar avatar, Mood mood) {
  const Ink fur = fur_of(avatar);
  const bool low = mood == Mood::Asleep || mood == Mood::Loser || mood == Mood::Dismayed;
  pen.oval(0, 45, 31, 4).fill(Ink{0x000000}.faded(0.16));
  pen.mirrored([&] {
    draw_limb(pen, low ? "M 16 40 Q 30 44 41 39" : "M 16 39 C 32 42 41 36 38 24", fur, 6.5);
  });
  pen.path("M -15 12 C -25 24 -26 44 -15 45 L 15 45 C 26 44 25 24 15 12 Z").outline(fur);
  if (avatar == Avatar::Tiger) draw_body_stripes(pen, low);
  pen.oval(0, 31, 10.5, 12).fill({0xfff6e6});
  pen.both_sides([&] {
    pen.oval(9.5, 42.5, 7, 4.2).outline(kPaper, 1.8);
    pen.line(7.6, 43.6, 7.6, 46).line(11.4, 43.6, 11.4, 46).stroke(kOutline, 1);
  });
  draw_neckwear(pen, avatar);
}

void draw_sparkle(Pen& pen, double x, double y, double radius) {
  pen.star(x, y, radius, 4).fill(kGold);
}

/// What the paws do, and what floats about the head.
void draw_gesture(Pen& pen, Ink fur, Mood mood) {
  const auto paws_at = [&](double x, double y) {
    pen.both_sides([&] { pen.oval(x, y, 5.2, 4.8).outline(kPaper, 1.8); });
  };
  switch (mood) {
    case Mood::Waiting: return;
    case Mood::OnTurn:
      pen.path("M 45.5 -38 L 45.5 -4").stroke(kPaper, 0.9);
      pen.circle(45.5, -2, 3.2).outline(kRed, 1.2);
      [[fallthrough]];
    case Mood::Fishing:
      pen.path("M 24 36 Q 35 -12 45.5 -38").stroke(kOutline, 3.8);
      pen.path("M 24 36 Q 35 -12 45.5 -38").stroke({0xe6c07a}, 1.8);
      draw_limb(pen, "M 14 28 L 23 29", fur, 7);
      return pen.circle(25.5, 28, 5).outline(kPaper, 1.8);
    case Mood::Happy:
      pen.at({0, 30, 0.5, -8}, [&] { draw_goldfish(pen); });
      paws_at(10, 36);
      draw_sparkle(pen, -41, -22, 6);
      return draw_sparkle(pen, 41, -16, 5);
    case Mood::Yawning: return pen.both_sides([&] { draw_raised_paw(pen, fur); });
    case Mood::Dismayed: return paws_at(22, 15);
    case Mood::Tense: paws_at(7, 23); return pen.at({35, -16, 1.2}, [&] { draw_drop(pen); });
    case Mood::Asleep:
      return draw_limb(pen,
                       "M 24 -45 L 33 -45 L 24 -36 L 33 -36 M 40 -35 L 46 -35 L 40 -29 L 46 -29",
                       kPaper, 1.4);
    case Mood::Winner:
      pen.both_sides([&] { draw_raised_paw(pen, fur); });
      pen.at({0, -27}, [&] { draw_crown(pen); });
      draw_sparkle(pen, -41, -24, 7);
      return draw_sparkle(pen, 41, -28, 6);
    case Mood::Loser:
      pen.at({-19, 12, 0.7}, [&] { draw_drop(pen); });
      return pen.at({30, 41, 0.34, -8}, [&] { draw_fish_bone(pen); });
  }
}

void draw_face_with(Pen& pen, Avatar avatar, Mood mood, const Pen::Drawing& extra) {
  pen.at({50, 56, 1.2}, [&] {
    draw_cat_head(pen, avatar, mood);
    extra();
  });
}

}  // namespace

Picture cat(Avatar avatar, Mood mood) {
  const std::string key = "cat " + std::to_string(static_cast<int>(avatar)) + " " +
                          std::to_string(static_cast<int>(mood));
  return picture_of(key, {}, [=](Pen& pen) {
    // The kitten is smaller, and sits on the same ground.
    pen.at(avatar == Avatar::Kitten ? Placement{50, 60, 0.78} : Placement{50, 50}, [&] {
      draw_body(pen, avatar, mood);
      const bool nodding = mood == Mood::Asleep;
      pen.at({0, nodding ? -2.0 : -6.0, 1, nodding ? -9.0 : 0.0},
             [&] { draw_cat_head(pen, avatar, mood); });
      draw_gesture(pen, fur_of(avatar), mood);
    });
  });
}

Colour colour_of(Avatar avatar) {
  return kAvatarColours.at(static_cast<std::size_t>(avatar));
}

Picture sticker(Sticker sticker) {
  using enum Sticker;
  return picture_of("sticker " + std::to_string(static_cast<int>(sticker)), {}, [=](Pen& pen) {
    switch (sticker) {
      case WavingCat:
        return draw_face_with(pen, Avatar::Cream, Mood::OnTurn, [&] {
          pen.at({-17, 6, 1.5}, [&] {
            pen.circle(31, 11, 7.4).outline(kPaper, 1.3);
            pen.oval(31, 13, 3.2, 2.6).fill(kPink);
            pen.circle(27.2, 9, 1.4).circle(31, 7.2, 1.4).circle(34.8, 9, 1.4).fill(kPink);
          });
        });
      case Goldfish:
        pen.at({50, 54, 0.92, -22}, [&] { draw_goldfish(pen); });
        draw_sparkle(pen, 20, 22, 14);
        return draw_sparkle(pen, 82, 80, 11);
      case DismayedCat: return draw_face_with(pen, Avatar::Grey, Mood::Dismayed, [] {});
      case SweatingCat:
        return draw_face_with(pen, Avatar::Ginger, Mood::Tense,
                              [&] { pen.at({33, -14, 1.7}, [&] { draw_drop(pen); }); });
      case Trophy:
        return pen.at({50, 0}, [&] {
          pen.both_sides([&] { draw_limb(pen, "M 22 22 C 48 16 44 48 18 50", kGold, 4); });
          pen.box(-6, 58, 12, 20).outline(kGold, 3);
          pen.box(-21, 76, 42, 13, 4).outline({0xb9773f}, 3);
          pen.path("M -26 12 L 26 12 C 28 80 -28 80 -26 12 Z").outline(kGold, 3);
          pen.star(0, 34, 13).fill(kPaper);
        });
      case Cheer:
        pen.path("M 80 92 L 76 8").stroke(kOutline, 4);
        pen.path("M 76 6 L 36 15 L 77 32 Z").outline(kRed, 2.5);
        pen.star(65, 18, 6).fill(kGold);
        pen.at({40, 66, 1, -8}, [&] { draw_cat_head(pen, Avatar::Calico, Mood::Happy); });
        pen.circle(80, 76, 9).outline(kPaper, 2);
        return draw_sparkle(pen, 14, 20, 10);
      case Heart:
        return pen.at({50, 52, 3.7}, [&] {
          pen.at({0, 0, 1.09}, [&] { draw_pip(pen, Suit::Hearts, kOutline); });
          draw_pip(pen, Suit::Hearts, {0xf2647c});
          pen.path("M -6.6 -3.5 Q -6.6 -6.4 -4 -6.6").stroke(kWhite.faded(0.8), 1.3);
        });
    }
  });
}

Picture icon() {
  return picture_of("icon", {}, [](Pen& pen) {
    pen.box(2, 2, 96, 96, 22).fade({0x3db5b8}, 0, {0x1c7488}, 100);
    pen.at({50, 43, 1.02}, [&] { draw_cat_head(pen, Avatar::Ginger, Mood::OnTurn); });
    pen.at({50, 79, 0.54, -6}, [&] { draw_fish(pen, {0xd9f3ff}, kWater); });
  });
}

}  // namespace catfish::gui::art
