#include <array>
#include <string>
#include <vector>

#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

constexpr Extent kCardExtent{100, 140};

struct PipPlace {
  double column = 0;  ///< From -1 to 1, as is the row.
  double row = 0;
};

/// The traditional arrangements, for 2 to 10.
std::vector<PipPlace> pip_places(Rank rank) {
  if (rank == 2) return {{0, -1}, {0, 1}};
  if (rank == 3) return {{0, -1}, {0, 0}, {0, 1}};
  std::vector<PipPlace> places;
  const int rows = rank < 6 ? 2 : rank < 9 ? 3 : 4;
  for (int index = 0; index < rows; ++index) {
    const double row = 2.0 * index / (rows - 1) - 1;
    places.insert(places.end(), {{-1, row}, {1, row}});
  }
  if (rank == 5 || rank == 9) places.push_back({0, 0});
  if (rank == 7 || rank == 8) places.push_back({0, -0.5});
  if (rank == 8) places.push_back({0, 0.5});
  if (rank == 10) places.insert(places.end(), {{0, -2.0 / 3}, {0, 2.0 / 3}});
  return places;
}

Ink ink_of(Card card) {
  if (card.rank == kJoker) return {0x7440b3};
  if (card.suit == Suit::None) return {0x14607a};
  return card.suit == Suit::Hearts || card.suit == Suit::Diamonds ? kRed : Ink{0x23262f};
}

std::string rank_label(Card card) {
  return card.suit == Suit::None ? std::to_string(card.rank) : rank_name(card.rank);
}

void draw_blank(Pen& pen) {
  pen.box(0.6, 0.6, 98.8, 138.8, 8).fill(kPaper);
  pen.box(0.6, 0.6, 98.8, 138.8, 8).stroke({0x8b8073}, 1.2);
}

/// In the top left corner of a card whose centre is the origin.
void draw_index(Pen& pen, Card card) {
  const Ink ink = ink_of(card);
  if (card.rank == kJoker) {
    pen.at({-34, -57, 0.85}, [&] { draw_pip(pen, Suit::None, ink); });
    double y = -43.5;
    for (const char letter : std::string_view("JOKER")) {
      pen.at({-34, y, 0.24}, [&] { draw_lettering(pen, {&letter, 1}, ink); });
      y += 6.5;
    }
    return;
  }
  const std::string label = rank_label(card);
  pen.at({-34.5, -52, label.size() > 1 ? 0.86 : 1.05}, [&] { draw_lettering(pen, label, ink); });
  if (card.suit != Suit::None) pen.at({-34.5, -28, 0.72}, [&] { draw_pip(pen, card.suit, ink); });
}

void draw_plain_number(Pen& pen, Card card) {
  pen.circle(0, 2, 33).fill({0xdff3f3});
  pen.at({0, 2, card.rank < 10 ? 1.9 : 1.55},
         [&] { draw_lettering(pen, rank_label(card), ink_of(card)); });
  pen.at({0, 52, 0.3}, [&] { draw_fish_shape(pen, {0xff9a62}); });
}

void draw_centre(Pen& pen, Card card) {
  const Ink ink = ink_of(card);
  if (card.rank >= kJack) return draw_court(pen, card);
  if (card.rank <= 1) return pen.at({0, 0, 2.5}, [&] { draw_pip(pen, card.suit, ink); });
  // The middle is tinted, so that nobody counts the suits in the corners as pips.
  pen.box(-21, -61, 42, 122, 6).fill(ink.faded(0.07));
  const double scale = card.rank <= 3 ? 1.3 : card.rank <= 6 ? 0.9 : 0.82;
  for (const auto [column, row] : pip_places(card.rank)) {
    pen.at({column * 10.6, row * (card.rank < 7 ? 42 : 48), scale, row > 0.1 ? 180.0 : 0.0},
           [&] { draw_pip(pen, card.suit, ink); });
  }
}

}  // namespace

Picture card_face(Card card) {
  return picture_of("card " + to_string(card), kCardExtent, [=](Pen& pen) {
    draw_blank(pen);
    pen.at({50, 70}, [&] {
      draw_index(pen, card);
      // A number with no suit beneath it could be misread upside down.
      if (card.suit == Suit::None && card.rank != kJoker) return draw_plain_number(pen, card);
      pen.at({0, 0, 1, 180}, [&] { draw_index(pen, card); });
      draw_centre(pen, card);
    });
  });
}

Picture card_back() {
  return picture_of("card back", kCardExtent, [](Pen& pen) {
    draw_blank(pen);
    pen.box(5.5, 5.5, 89, 129, 5).inside([&] {
      for (int row = 0; row < 18; ++row) {
        for (int column = 0; column < 6; ++column) {
          const double x = column * 20 + (row % 2 == 0 ? 0 : -10);
          const double y = 140 - row * 8.5;
          pen.circle(x, y, 11.5).fill({0xd9534a});
          pen.circle(x, y, 11.5).circle(x, y, 6.5).stroke({0xf7a583}, 1.1);
        }
      }
    });
    pen.circle(50, 70, 25).fill(kPaper);
    pen.circle(50, 70, 22).fill({0x1f7f92});
    for (const double degrees : {0.0, 180.0}) {
      pen.at({50, 70, 1, degrees - 25}, [&] {
        pen.at({0, -8.5, 0.32}, [&] {
          draw_fish_shape(pen, degrees == 0 ? kGold : kPaper);
          pen.circle(28, -3, 4.5).fill({0x1f7f92});
        });
      });
    }
  });
}

}  // namespace catfish::gui::art
