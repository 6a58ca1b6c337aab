#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "client/gui/base/geometry.hpp"
#include "common/game/seat.hpp"

namespace catfish::gui {

enum class Audience : std::uint8_t { Player, Spectator, Replay };

/// One player's side of the pond.
struct PlayerArea {
  Rect all;
  Rect cat;
  Rect name;
  Rect count;
  Rect wins;
  Rect hand;
  Rect last_catch;  ///< This and the next lie on the water beside the player.
  Rect speech;
};

struct TableLayout {
  Audience audience = Audience::Player;
  Seat near = Seat::First;  ///< Who sits at the bottom.
  BySeat<PlayerArea> sides;
  Rect water;
  Rect lead;
  Rect row;
  Rect status;
  Rect toolbar;
};

TableLayout lay_out_table(Size canvas_size, Audience audience, Seat near);

/// The front card stands apart, at the left. Face up, every card's corner stays in sight.
std::vector<Rect> hand_slots(Rect area, std::size_t count, bool face_up);
/// Centred in `area` and as high as it, overlapping only if they must.
std::vector<Rect> row_slots(Rect area, std::size_t count);

}  // namespace catfish::gui
