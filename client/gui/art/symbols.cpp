#include "client/gui/art/parts.hpp"

namespace catfish::gui::art {
namespace {

/// In a square of 24.
void draw_symbol(Pen& pen, Symbol symbol, Ink ink) {
  const auto solid = [&](std::string_view shape) {
    pen.path(shape).fill(ink);
    pen.path(shape).stroke(ink, 2);
  };
  constexpr std::string_view kLoudspeaker =
      "M 3 9.5 L 6.5 9.5 L 11 5.5 L 11 18.5 L 6.5 14.5 L 3 14.5 Z";
  switch (symbol) {
    case Symbol::Play: return solid("M 7 4.5 L 19.5 12 L 7 19.5 Z");
    case Symbol::Pause: return pen.box(5, 4, 5, 16, 1.5).box(14, 4, 5, 16, 1.5).fill(ink);
    case Symbol::StepBack:
      return solid("M 18 6 L 9.5 12 L 18 18 Z M 5.5 6 L 6.5 6 L 6.5 18 L 5.5 18 Z");
    case Symbol::StepForward:
      return solid("M 6 6 L 14.5 12 L 6 18 Z M 17.5 6 L 18.5 6 L 18.5 18 L 17.5 18 Z");
    case Symbol::Sound:
      solid(kLoudspeaker);
      return pen.path("M 15.3 9 Q 17.5 12 15.3 15 M 18.6 6 Q 23.5 12 18.6 18").stroke(ink, 2);
    case Symbol::Muted:
      solid(kLoudspeaker);
      return pen.line(16, 9, 22, 15).line(22, 9, 16, 15).stroke(ink, 2);
    case Symbol::Gear:
      for (int tooth = 0; tooth < 8; ++tooth) {
        pen.at({12, 12, 1, tooth * 45.0}, [&] { pen.box(-2, -10.5, 4, 5, 1).fill(ink); });
      }
      return pen.circle(12, 12, 5.6).stroke(ink, 4);
    case Symbol::Question:
      pen.path("M 7.3 7.8 C 7.6 1.8 17 2.2 16.8 7.8 C 16.6 11.4 12 11 12 15").stroke(ink, 3);
      return pen.circle(12, 20.2, 1.9).fill(ink);
    case Symbol::Speech:
      pen.box(2, 3, 20, 14.5, 5).fill(ink);
      return solid("M 7 16 L 6.5 21 L 12 16 Z");
    case Symbol::Eye:
      pen.path("M 1.5 12 Q 12 -1 22.5 12 Q 12 25 1.5 12 Z").stroke(ink, 2);
      return pen.circle(12, 12, 3.4).fill(ink);
    case Symbol::Star: return pen.star(12, 13, 12).fill(ink);
    case Symbol::Tick: return pen.path("M 4 13 L 9.5 18.5 L 20 6").stroke(ink, 3.4);
    case Symbol::Key:
      pen.circle(7.5, 16.5, 4.6).stroke(ink, 2.8);
      return pen.path("M 11 13 L 20.5 3.5 M 18.5 5.5 L 22 9 M 15 9 L 17.5 11.5").stroke(ink, 2.8);
    case Symbol::Padlock:
      pen.path("M 7.5 11 L 7.5 7.5 C 7.5 1.2 16.5 1.2 16.5 7.5 L 16.5 11").stroke(ink, 2.6);
      return pen.box(4, 10.5, 16, 12, 2.5).fill(ink);
    case Symbol::Invite:
      pen.circle(9, 7.5, 4.3).fill(ink);
      solid("M 2.5 20.5 C 2.5 12.5 15.5 12.5 15.5 20.5 Z");
      return pen.line(19.5, 6.5, 19.5, 13.5).line(16, 10, 23, 10).stroke(ink, 2.2);
    case Symbol::Warning:
      pen.path("M 12 2.5 L 22.5 21 L 1.5 21 Z M 12 9.5 L 12 14").stroke(ink, 2.3);
      return pen.circle(12, 17.4, 1.4).fill(ink);
  }
}

}  // namespace

Picture symbol(Symbol symbol, Colour colour) {
  const Ink ink{(std::uint32_t{colour.red} << 16U) | (std::uint32_t{colour.green} << 8U) |
                colour.blue};
  return picture_of(
      "symbol " + std::to_string(static_cast<int>(symbol)) + " " + std::to_string(ink.rgb),
      {24, 24}, [=](Pen& pen) { draw_symbol(pen, symbol, ink); });
}

}  // namespace catfish::gui::art
