#include <array>

#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

struct Fur {
  Ink base;
  Ink marking;
};

constexpr std::array<Fur, 6> kFurs = {{{{0xf8a94c}, {0xdd7a25}},
                                       {{0x9daabd}, {0x707e96}},
                                       {{0xfff8ec}, {0xf2a04a}},
                                       {{0xf6e2bf}, {0x94694c}},
                                       {{0xffeef0}, {0xf5b8c4}},
                                       {{0xff8a1e}, kOutline}}};
constexpr Ink kDarkPatch{0x75656a};
constexpr std::string_view kHeadShape =
    "M 0 -23 C 19 -23 31 -11 31 4 C 31 18 17 24 0 24 C -17 24 -31 18 -31 4 C -31 -11 -19 -23 0 -23 "
    "Z";

double ear_droop(Mood mood) {
  switch (mood) {
    case Mood::Loser: return 38;
    case Mood::Dismayed: return 26;
    case Mood::Tense:
    case Mood::Asleep: return 14;
    default: return 0;
  }
}

void draw_ear(Pen& pen, Ink fur, Mood mood) {
  pen.at({16, -11, 1, ear_droop(mood)}, [&] {
    pen.path("M -12 -6 Q -3 -19 8 -23 Q 11 -24 12 -20 Q 15 -8 11 6 Z").outline(fur);
    pen.path("M -3 -8 Q 2 -15 7.5 -17.5 Q 10 -9 8 0 Z").fill(kPink);
  });
}

void draw_round_ear(Pen& pen, Ink fur, Mood mood) {
  pen.at({0, 2, 1, ear_droop(mood) * 0.45}, [&] {
    pen.circle(21, -22, 10).outline(fur);
    pen.circle(21, -22, 5.4).fill({0xfff3de});
  });
}

void draw_ears(Pen& pen, Avatar avatar, Fur fur, Mood mood) {
  if (avatar == Avatar::Tiger) return pen.both_sides([&] { draw_round_ear(pen, fur.base, mood); });
  const bool is_dark = avatar == Avatar::Calico || avatar == Avatar::Cream;
  const Ink ink = is_dark ? fur.marking : fur.base;
  draw_ear(pen, ink, mood);
  pen.mirrored([&] { draw_ear(pen, avatar == Avatar::Calico ? kDarkPatch : ink, mood); });
}

void draw_tiger_stripes(Pen& pen, Ink ink) {
  pen.both_sides([&] {
    pen.oval(12, 17, 16, 10).fill(kPaper);
    pen.path("M 33 -12 L 20 -8 L 33 -6 Z M 33 -3 L 22 0.5 L 33 3 Z M 18 -23 L 15 -14 L 24 -19 Z")
        .fill(ink);
  });
  pen.line(-7, -19, 7, -19).line(-5, -14, 5, -14).line(-8, -9, 8, -9).line(0, -19, 0, -9);
  pen.stroke(ink, 2.3);
}

void draw_markings(Pen& pen, Avatar avatar, Fur fur) {
  if (avatar == Avatar::Tiger) return draw_tiger_stripes(pen, fur.marking);
  if (avatar == Avatar::Kitten) {
    return pen.line(0, -23, 0, -16)
        .line(-6, -23, -5, -18)
        .line(6, -23, 5, -18)
        .stroke(fur.marking, 2.6);
  }
  if (avatar == Avatar::Cream) {
    pen.oval(0, 9, 17, 15).fill(fur.marking.faded(0.3));
    return pen.oval(0, 11, 12, 10.5).fill(fur.marking.faded(0.45));
  }
  if (avatar == Avatar::Calico) {
    pen.oval(22, -13, 19, 19).fill(fur.marking);
    pen.oval(-24, -20, 17, 14).fill(kDarkPatch);
    return;
  }
  if (avatar == Avatar::Grey) {
    pen.path("M 0 -12 C 4 0 8 7 20 11 Q 26 16 22 26 L -22 26 Q -26 16 -20 11 C -8 7 -4 0 0 -12 Z")
        .fill(kPaper);
  } else {
    pen.oval(0, 15, 14, 10).fill({0xfff3de});
    pen.line(0, -23, 0, -13).stroke(fur.marking, 3.4);
  }
  pen.both_sides(
      [&] { pen.line(8, -23, 7, -15.5).line(31, -2, 25.5, -1).stroke(fur.marking, 3.2); });
}

void draw_round_eye(Pen& pen, double radius) {
  pen.oval(0, 0, radius * 0.88, radius).fill(kOutline);
  pen.circle(-radius * 0.28, -radius * 0.36, radius * 0.36).fill(kWhite);
  pen.circle(radius * 0.32, radius * 0.4, radius * 0.17).fill(kWhite);
}

/// The eye on the right of the picture.
void draw_eye(Pen& pen, Mood mood) {
  switch (mood) {
    case Mood::Waiting: return draw_round_eye(pen, 4.7);
    case Mood::Fishing:
    case Mood::OnTurn: return draw_round_eye(pen, 5.9);
    case Mood::Happy:
    case Mood::Winner: return pen.path("M -5 2 Q 0 -6.5 5 2").stroke(kOutline, 2.5);
    case Mood::Yawning:
    case Mood::Asleep: return pen.path("M -5 0 Q 0 5.5 5 0").stroke(kOutline, 2.2);
    case Mood::Dismayed: return pen.path("M 4 -4 L -4 0 L 4 4").stroke(kOutline, 2.5);
    case Mood::Tense:
      pen.circle(0, -0.5, 6.6).outline(kWhite, 1.6);
      return pen.circle(-0.6, 0, 2.3).fill(kOutline);
    case Mood::Loser:
      draw_round_eye(pen, 5.4);
      pen.path("M -4.5 -10 Q 0 -7.5 5.5 -7").stroke(kOutline, 1.7);
      return pen.oval(1.5, 5, 5, 2).fill(kWater);
  }
}

void draw_mouth(Pen& pen, Mood mood) {
  if (mood == Mood::Dismayed) return pen.oval(0, 16, 3.2, 3.8).outline({0xb8465a}, 1.5);
  if (mood == Mood::Yawning) return pen.oval(0, 16.5, 5.2, 5.8).outline({0xec6a7c}, 1.5);
  if (mood == Mood::Loser) return pen.path("M -4.5 17 Q 0 11.5 4.5 17").stroke(kOutline, 1.7);
  if (mood == Mood::Tense) {
    return pen.path("M -6 16 Q -4 13 -2 15.5 Q 0 18 2 15.5 Q 4 13 6 16").stroke(kOutline, 1.6);
  }
  if (mood == Mood::Happy || mood == Mood::Winner || mood == Mood::Fishing) {
    pen.path("M -5 13.5 Q -2 14 0 11 Q 2 14 5 13.5 C 5 23 -5 23 -5 13.5 Z")
        .outline({0xec6a7c}, 1.5);
  }
  pen.both_sides([&] { pen.path("M 0 10 C 0.5 14.5 5.5 15 7 11.8").stroke(kOutline, 1.6); });
}

}  // namespace

Ink fur_of(Avatar avatar) {
  return kFurs.at(static_cast<std::size_t>(avatar)).base;
}

void draw_cat_head(Pen& pen, Avatar avatar, Mood mood) {
  const Fur fur = kFurs.at(static_cast<std::size_t>(avatar));
  const bool is_kitten = avatar == Avatar::Kitten;
  draw_ears(pen, avatar, fur, mood);
  pen.path(kHeadShape).fill(fur.base);
  pen.path(kHeadShape).inside([&] { draw_markings(pen, avatar, fur); });
  pen.path(kHeadShape).stroke(kOutline, 2);
  pen.both_sides([&] {
    pen.oval(20, 11, 4.8, 3).fill(Ink{0xff7d8c}.faded(0.55));
    pen.line(27, 8, 38, 5.5).line(27, 12, 37.5, 13.5).stroke(kOutline, 1.2);
    pen.at({is_kitten ? 14.0 : 13.0, is_kitten ? 0.5 : 2.0, is_kitten ? 1.55 : 1.0},
           [&] { draw_eye(pen, mood); });
  });
  if (avatar == Avatar::Tiger && mood != Mood::Loser && mood != Mood::Dismayed &&
      mood != Mood::Tense) {
    pen.both_sides([&] { pen.path("M 3.4 14 L 5.4 18.6 L 7 12.6 Z").outline(kWhite, 1); });
  }
  draw_mouth(pen, mood);
  pen.path("M -2.7 7.2 Q 0 6 2.7 7.2 Q 1.6 10 0 10.3 Q -1.6 10 -2.7 7.2 Z").outline({0xec6a7c}, 1);
}

void draw_crown(Pen& pen) {
  pen.path("M -12 0 L -15 -14 L -6.5 -8 L 0 -17 L 6.5 -8 L 15 -14 L 12 0 Q 0 3 -12 0 Z")
      .outline(kGold, 1.7);
  pen.circle(-15, -14, 2).circle(0, -17, 2).circle(15, -14, 2).outline(kPaper, 1.2);
  pen.circle(0, -4, 2.3).fill(kRed);
}

}  // namespace catfish::gui::art
