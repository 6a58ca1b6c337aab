#pragma once

#include <cstddef>

#include "client/gui/base/canvas.hpp"
#include "common/game/card.hpp"

/// The fishing line and the baskets.
namespace catfish::gui {

/// How far into the cast the hook reaches the match.
inline constexpr float kHookLandsAt = 0.7F;
/// How far into the reeling the catch reaches the cat, who then puts it away.
inline constexpr float kLandedAt = 0.62F;

/// From the rod of the cat in `avatar` towards the top of `card`. The hook arrives at a `progress`
/// of kHookLandsAt, and the line is taut at 1.
void draw_line(Canvas& canvas, Rect avatar, Rect card, float progress);

/// Where a card sticks out of a basket. Later ones stand higher, and behind.
Rect basket_slot(Rect basket, std::size_t index);
void draw_basket(Canvas& canvas, Rect basket, const Cards& cards);

}  // namespace catfish::gui
