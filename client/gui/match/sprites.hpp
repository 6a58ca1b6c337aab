#pragma once

#include <optional>
#include <vector>

#include "client/gui/animation/timeline.hpp"
#include "client/gui/base/canvas.hpp"
#include "client/gui/match/layout.hpp"

namespace catfish::gui {

/// One card as it is to be drawn.
struct Sprite {
  std::optional<Card> face;  ///< None shows the back.
  Rect rect;
  Size painted;  ///< The size that it is painted at, and scaled from.
  float degrees = 0;
  float turned = 1;  ///< Its width while it turns over, as a share.
  float glow = 0;
  bool ringed = false;
  bool hooked = false;  ///< The line goes to it.
};

struct HandPlace {
  Seat seat = Seat::First;
  std::uint32_t index = 0;
};

/// The card in the row that a player who looks for the match points at.
struct RowMark {
  std::size_t index = 0;
  float shaken = 0;  ///< From 0 to 1 while it shows that it is not the one.
};

struct SpriteOptions {
  Rules rules;
  bool hands_face_down = false;  ///< Cards that may be chosen from are face up all the same.
  bool reduced_motion = false;
  /// A card that is lifted from its hand, and shows what it would catch.
  std::optional<HandPlace> marked{};
  std::optional<RowMark> pointed{};
  /// A card that has a ring around it, as has its match in the row.
  std::optional<HandPlace> ringed{};
};

/// Every card at this moment of the timeline, from the bottom up.
std::vector<Sprite> place_cards(const Timeline& timeline, const TableLayout& layout,
                                const SpriteOptions& options);

void draw_sprite(Canvas& canvas, const Sprite& sprite);

}  // namespace catfish::gui
