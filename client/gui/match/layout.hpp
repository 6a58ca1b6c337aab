#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "client/gui/base/geometry.hpp"
#include "common/game/seat.hpp"

namespace catfish::gui {

enum class Audience : std::uint8_t { Player, Spectator, Replay, TwoPlayers };

/// One player's side of the pond.
struct PlayerArea {
  bool large = false;  ///< The name and the count can be read across a room.
  Rect avatar;
  Rect name;
  Rect count;
  Rect wins;
  Rect basket;  ///< Empty in a game with none.
  Rect hand;
  Rect last_catch;  ///< This and the next lie on the water beside the player.
  Rect speech;
};

struct TableLayout {
  Audience audience = Audience::Player;
  Seat near = Seat::First;  ///< Who sits at the bottom.
  BySeat<PlayerArea> sides;
  Rect pond;  ///< The water and both sides.
  Rect water;
  Rect lead;
  Rect notice;  ///< Covers the lead and the far last catch. A click here never plays.
  Rect box;     ///< For the chat or an invitation. Empty while there is neither.
  Rect row;
  Rect status;
  Rect toolbar;
};

/// What takes room from the hands.
struct TableExtras {
  bool baskets = false;
  bool box = false;
};

TableLayout lay_out_table(Size canvas_size, Audience audience, Seat near, TableExtras extras = {});

/// A spectator's view in a part of the window, with no toolbar.
TableLayout lay_out_inset_table(Rect pond, bool baskets);

/// The first `offered` cards stand apart at the left, in the same places for any count. Face up,
/// every card's corner stays in sight.
std::vector<Rect> hand_slots(Rect area, std::size_t count, bool face_up, std::size_t offered = 1);
/// Centred in `area` and as high as it, overlapping only if they must.
std::vector<Rect> row_slots(Rect area, std::size_t count);

}  // namespace catfish::gui
