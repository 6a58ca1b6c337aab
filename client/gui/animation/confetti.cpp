#include "client/gui/animation/confetti.hpp"

#include <array>

#include "client/gui/animation/easing.hpp"
#include "client/gui/art/art.hpp"

namespace catfish::gui {

void draw_confetti(Canvas& canvas, Duration age) {
  constexpr std::size_t kPieces = 110;
  constexpr std::array kColours = {theme::kSun, theme::kLotus, theme::kGoldfish, theme::kFoam,
                                   theme::kLily};
  const Size canvas_size = canvas.size();
  const float time = seconds(age);
  for (std::size_t piece = 0; piece < kPieces; ++piece) {
    // Multiples of an irrational number spread evenly, with no random numbers to keep.
    const auto scatter = [piece](float by) {
      return std::fmod(static_cast<float>(piece) * by, 1.F);
    };
    const float fallen = (time - 1.4F * scatter(0.7549F)) / (1.7F + 0.8F * scatter(0.4142F));
    if (fallen < 0 || fallen > 1) continue;
    const float spin = time * (3 + 4 * scatter(0.5698F)) + static_cast<float>(piece);
    const Point at{canvas_size.width * scatter(0.618F) + 22 * std::sin(spin),
                   std::lerp(-30.F, canvas_size.height + 30, fallen)};
    if (piece % 9 == 0) {
      canvas.picture(art::fish(), Rect::around(at, {45, 30}), {.degrees = spin * 40});
    } else {
      const Point half{7 * std::cos(spin), 7 * std::sin(spin)};
      canvas.polyline(std::array{at - half, at + half}, kColours.at(piece % kColours.size()), 8);
    }
  }
}

}  // namespace catfish::gui
