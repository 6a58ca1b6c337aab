#include <array>

#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

struct Livery {
  Avatar avatar;
  Ink robe;
  Ink wall;
};

/// One entry for each suit.
constexpr std::array<Livery, 5> kLiveries = {{{Avatar::Calico, {0x8a55c4}, {0xf1e7fb}},
                                              {Avatar::Cream, {0x2f8f66}, {0xe0f3e2}},
                                              {Avatar::Calico, {0xe8743b}, {0xfff0cf}},
                                              {Avatar::Ginger, kRed, {0xffe6e3}},
                                              {Avatar::Grey, {0x37508f}, {0xe1ebfb}}}};

void draw_collar(Pen& pen, Rank rank) {
  if (rank == kKing) {
    pen.path("M -27 19 Q -34 34 -20 38 Q -8 40 0 30 Q 8 40 20 38 Q 34 34 27 19 Z").outline(kWhite);
    pen.both_sides([&] { pen.line(13, 30, 13, 33).line(23, 27, 23, 30).stroke(kOutline, 2.2); });
  } else if (rank == kJack) {
    pen.both_sides([&] { pen.path("M 0 24 L 12 37 L 24 19 Z").outline(kWhite); });
  } else if (rank == kJoker) {
    pen.path("M -24 17 L -31 35 L -16 31 L -11 43 L 0 33 L 11 43 L 16 31 L 31 35 L 24 17 Z")
        .outline(kGold);
  } else {
    pen.both_sides([&] {
      for (const auto& [x, y] : {std::pair{20.0, 24.0}, {14.0, 28.5}, {7.2, 31.0}, {0.0, 32.0}}) {
        pen.circle(x, y, 3.5).outline(kWhite, 1.3);
      }
    });
  }
}

void draw_headgear(Pen& pen, Rank rank, Ink cloth) {
  if (rank == kKing) {
    pen.at({0, -19, 1.4}, [&] { draw_crown(pen); });
  } else if (rank == kJack) {
    pen.path("M 2 -27 C 2 -44 16 -52 27 -52 C 25 -40 16 -29 2 -27 Z").outline(kGold, 1.7);
    pen.path("M -23 -15 C -33 -34 6 -42 19 -24 L 18 -18 Q -2 -22 -23 -15 Z").outline(cloth);
  } else if (rank == kJoker) {
    pen.path("M -10 -20 Q -10 -38 0 -48 Q 10 -38 10 -20 Z").outline(kGold);
    pen.both_sides([&] {
      pen.path("M 0 -19 C 4 -42 26 -46 33 -27 Q 23 -31 21 -15 Q 10 -20 0 -19 Z").outline(cloth);
      pen.circle(33, -25, 3.4).outline(kGold, 1.5);
    });
    pen.circle(0, -49, 3.4).outline(kRed, 1.5);
  } else {
    pen.path("M -14 -20 Q -12 -30 -6 -27 Q 0 -42 6 -27 Q 12 -30 14 -20 Q 0 -24 -14 -20 Z")
        .outline(kGold, 1.7);
    pen.circle(0, -37, 2.6).outline(kWhite, 1.3);
    pen.at({-23, -16, 0.24}, [&] { draw_lotus(pen); });
    pen.both_sides(
        [&] { pen.line(16, -1, 20, -3.5).line(17, 1.5, 21, 0.5).stroke(kOutline, 1.3); });
  }
}

}  // namespace

void draw_court(Pen& pen, Card card) {
  const Livery livery = kLiveries.at(static_cast<std::size_t>(card.suit));
  const Mood mood = card.rank == kJoker  ? Mood::Happy
                    : card.rank == kJack ? Mood::OnTurn
                                         : Mood::Waiting;
  // The frame is notched for the two corner ranks.
  constexpr std::string_view kFrame =
      "M -14 -63 L 38 -63 Q 43 -63 43 -58 L 43 8 Q 43 13 38 13 L 24 13 Q 19 13 19 18 L 19 58 "
      "Q 19 63 14 63 L -38 63 Q -43 63 -43 58 L -43 -8 Q -43 -13 -38 -13 L -24 -13 "
      "Q -19 -13 -19 -18 L -19 -58 Q -19 -63 -14 -63 Z";
  constexpr Placement kSitter{3, -5, 0.86, 7};
  pen.path(kFrame).inside([&] {
    pen.box(-50, -70, 100, 140).fill(livery.wall);
    pen.at(kSitter, [&] {
      pen.path("M -20 18 C -36 30 -40 60 -40 90 L 40 90 C 40 60 36 30 20 18 Z")
          .outline(livery.robe);
      pen.at({-4, 58, 1.15, -7}, [&] { draw_pip(pen, card.suit, kPaper); });
    });
  });
  pen.path(kFrame).stroke(livery.robe.faded(0.7), 1.2);
  pen.at(kSitter, [&] {
    pen.at({0, 4, 0.8}, [&] { draw_collar(pen, card.rank); });
    draw_cat_head(pen, livery.avatar, mood);
    draw_headgear(pen, card.rank, livery.robe);
  });
}

}  // namespace catfish::gui::art
