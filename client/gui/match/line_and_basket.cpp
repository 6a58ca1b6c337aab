#include "client/gui/match/line_and_basket.hpp"

#include <array>

#include "client/gui/animation/easing.hpp"
#include "client/gui/art/art.hpp"
#include "client/gui/base/text_layout.hpp"

namespace catfish::gui {
namespace {

constexpr float kHookSide = 52;
constexpr Size kBasketCard{30, 42};
constexpr std::size_t kCardsInALayer = 5;
constexpr std::size_t kMostInSight = 4 * kCardsInALayer;

void draw_ripple(Canvas& canvas, Point centre, float progress) {
  const float radius = 14 + 40 * progress;
  canvas.outline(Rect::around(centre, {2 * radius, 2 * radius}), theme::kWhite.faded(1 - progress),
                 radius, 4);
}

}  // namespace

void draw_line(Canvas& canvas, Rect avatar, Rect card, float progress) {
  const Point tip{avatar.x + avatar.width * art::kRodTip.x,
                  avatar.y + avatar.height * art::kRodTip.y};
  const Point goal{card.centre().x, card.y - kHookSide * 0.6F};
  const float flown = std::min(progress / kHookLandsAt, 1.F);
  const float taut = std::max((progress - kHookLandsAt) / (1 - kHookLandsAt), 0.F);
  // The far cat has little room above it.
  const float rise = std::min(tip.y, 50.F);
  const Point end = tip + (goal - tip) * ease(flown) - Point{0, rise * arc(flown)};
  const float slack = 36 * flown * (1 - taut);
  std::array<Point, 17> line;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const float along = static_cast<float>(index) / static_cast<float>(line.size() - 1);
    line.at(index) = tip + (end - tip) * along - Point{0, slack * arc(along)};
  }
  // The dark edge keeps it in sight over the cards.
  canvas.polyline(line, theme::kInk.faded(0.55F), 4);
  canvas.polyline(line, theme::kPaper, 2);
  if (taut > 0 && taut < 1) draw_ripple(canvas, goal + Point{0, kHookSide * 0.6F}, taut);
  canvas.picture(art::hook(), {end.x - kHookSide / 2, end.y, kHookSide, kHookSide}, {});
}

Rect basket_slot(Rect basket, std::size_t index) {
  constexpr std::array<float, kCardsInALayer> kFromTheMiddle = {0, -1, 1, -2, 2};
  const std::size_t layer = index / kCardsInALayer;
  const float aside = kFromTheMiddle.at(index % kCardsInALayer);
  return Rect::around({basket.centre().x + aside * 15 + (layer % 2 == 0 ? -2.F : 3.F),
                       basket.y + basket.height * art::kBasketRim + 3 + 1.5F * std::abs(aside) -
                           8 * static_cast<float>(layer)},
                      kBasketCard);
}

void draw_basket(Canvas& canvas, Rect basket, const Cards& cards) {
  // One card in two is drawn, so that a winning basket is about full.
  for (std::size_t left = std::min((cards.size() + 1) / 2, kMostInSight); left > 0; --left) {
    const Rect slot = basket_slot(basket, left - 1);
    canvas.picture(art::card_face(cards[2 * (left - 1)]), slot,
                   {.degrees = (slot.centre().x - basket.centre().x) * 0.45F});
  }
  canvas.picture(art::basket(), basket, {});
  const Rect label = Rect::around(basket.centre() + Point{0, basket.height * 0.21F}, {58, 38});
  canvas.fill(label, theme::kWoodInk, 12);
  write(canvas, std::to_string(cards.size()), label.inset(3, 0),
        {28, theme::kSun, Align::Centre, true});
}

}  // namespace catfish::gui
