#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

/// The centre line of a character, from x = 0 to its width and from y = 0 to 20.
struct Glyph {
  double width = 0;
  std::string_view strokes;
};

Glyph glyph_of(char character) {
  switch (character) {
    case '0': return {11, "M 5.5 0 C 12.8 0 12.8 20 5.5 20 C -1.8 20 -1.8 0 5.5 0 Z"};
    case '1': return {4, "M 0 3.4 L 4 0 L 4 20"};
    case '2': return {12, "M 0.4 4.4 C 1.5 -1.6 11.6 -1.6 11.6 5.4 C 11.6 10 5 14 0 20 L 12 20"};
    case '3':
      return {12,
              "M 0.6 2.6 C 4 -1.6 11.2 -0.4 11.2 4.6 C 11.2 8 8 9.4 5 9.4 C 9 9.4 12 11 12 14.6 "
              "C 12 20.6 3.4 21.8 0 17"};
    case '4': return {13, "M 9.6 20 L 9.6 0 L 0 14.2 L 13 14.2"};
    case '5': return {12, "M 11 0 L 2 0 L 1 8.8 C 6 6 12 8 12 13.6 C 12 20.6 3.6 21.8 0 17.4"};
    case '6':
      return {12, "M 10 0.6 C 3 -1.6 0 5 0 12.6 C 0 22.6 12 22.2 12 13.8 C 12 6.6 2.4 6 0.1 12.4"};
    case '7': return {12, "M 0 0 L 12 0 L 4.4 20"};
    case '8':
      return {12,
              "M 6 9.3 C -0.8 8.6 -0.6 0 6 0 C 12.6 0 12.8 8.6 6 9.3 C -2.2 10 -1.8 20 6 20 "
              "C 13.8 20 14.2 10 6 9.3 Z"};
    case '9':
      return {12, "M 2 19.4 C 9 21.6 12 15 12 7.4 C 12 -2.6 0 -2.2 0 6.2 C 0 13.4 9.6 14 11.9 7.6"};
    case 'A': return {14, "M 0 20 L 7 0 L 14 20 M 2.4 14 L 11.6 14"};
    case 'E': return {11, "M 11 0 L 0 0 L 0 20 L 11 20 M 0 9.7 L 9 9.7"};
    case 'J': return {10, "M 4.6 0 L 10 0 L 10 14 C 10 21.6 0.6 21.6 0 15.4"};
    case 'K': return {12.5, "M 0 0 L 0 20 M 12 0 L 0 12 M 4.4 8.4 L 12.5 20"};
    case 'O': return {14, "M 7 0 C 16.3 0 16.3 20 7 20 C -2.3 20 -2.3 0 7 0 Z"};
    case 'Q':
      return {14.5, "M 7 0 C 16.3 0 16.3 19.5 7 19.5 C -2.3 19.5 -2.3 0 7 0 Z M 8 14 L 14.5 21"};
    case 'R': return {12, "M 0 20 L 0 0 L 5 0 C 14 0 14 11 5 11 L 0 11 M 6 11 L 12 20"};
    default: return {};
  }
}

void add_stem(Pen& pen) {
  pen.path("M 0 1 Q 0.8 8 4 10 L -4 10 Q -0.8 8 0 1 Z");
}

}  // namespace

void draw_lettering(Pen& pen, std::string_view text, Ink ink) {
  constexpr double kGap = 5.6;
  double width = -kGap;
  for (const char character : text) width += glyph_of(character).width + kGap;
  double x = -width / 2;
  for (const char character : text) {
    const Glyph glyph = glyph_of(character);
    pen.at({x, -10}, [&] { pen.path(glyph.strokes).stroke(ink, 3.7); });
    x += glyph.width + kGap;
  }
}

void draw_pip(Pen& pen, Suit suit, Ink ink) {
  switch (suit) {
    case Suit::Hearts:
      pen.path(
          "M 0 9.6 C -4 4.6 -9.8 1 -9.8 -4 C -9.8 -10.4 -1.8 -11 0 -4.8 "
          "C 1.8 -11 9.8 -10.4 9.8 -4 C 9.8 1 4 4.6 0 9.6 Z");
      break;
    case Suit::Diamonds:
      pen.path("M 0 -10.4 Q 3.6 -4.6 8.2 0 Q 3.6 4.6 0 10.4 Q -3.6 4.6 -8.2 0 Q -3.6 -4.6 0 -10.4");
      break;
    case Suit::Spades:
      pen.path(
          "M 0 -10.4 C 3.6 -5.6 9.2 -2.6 9.2 2 C 9.2 7.2 2.4 7.8 0 3.4 "
          "C -2.4 7.8 -9.2 7.2 -9.2 2 C -9.2 -2.6 -3.6 -5.6 0 -10.4 Z");
      add_stem(pen);
      break;
    case Suit::Clubs:
      pen.circle(0, -5.4, 4.6).circle(-5.3, 2.2, 4.6).circle(5.3, 2.2, 4.6).circle(0, 0, 2.4);
      add_stem(pen);
      break;
    case Suit::None: pen.star(0, 0.8, 11); break;
  }
  pen.fill(ink);
}

}  // namespace catfish::gui::art
