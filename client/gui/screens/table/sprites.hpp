#pragma once

#include <optional>
#include <vector>

#include "client/gui/animation/timeline.hpp"
#include "client/gui/base/canvas.hpp"
#include "client/gui/screens/table/layout.hpp"

namespace catfish::gui {

/// One card as it is to be drawn.
struct Sprite {
  std::optional<Card> face;  ///< None shows the back.
  Rect rect;
  Size painted;  ///< The size that it is painted at, and scaled from.
  float degrees = 0;
  float turned = 1;  ///< Its width while it turns over, as a share.
  float glow = 0;
};

struct SpriteOptions {
  bool oldest_first = false;
  bool hands_face_down = false;
  bool reduced_motion = false;
};

/// Every card at this moment of the timeline, from the bottom up.
std::vector<Sprite> place_cards(const Timeline& timeline, const TableLayout& layout,
                                const SpriteOptions& options);

void draw_sprite(Canvas& canvas, const Sprite& sprite);

}  // namespace catfish::gui
