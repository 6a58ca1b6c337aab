#pragma once

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "common/game/game.hpp"
#include "server/base/ids.hpp"

namespace catfish::server {

enum class LeftBecause : std::uint8_t { Plain, SeatFreed, ClosedByHost, Moved };

/// What a room reports. Whoever needs more than an event holds reads the room's state.
namespace event {

/// Someone came in or came back, or moved between a seat and the spectators.
struct Entered {
  ConnectionId connection{};
  TokenHash token;
  bool is_seated = false;
};
/// A connection is no longer in the room, but its token can resume there.
struct Detached {
  ConnectionId connection{};
  TokenHash token;
  bool keeps_place = false;  ///< A seat, or a place in the queue.
  bool was_replaced = false;
};
/// The token no longer holds a place.
struct Left {
  std::optional<ConnectionId> connection;
  TokenHash token;
  std::optional<Seat> seat;
  LeftBecause because = LeftBecause::Plain;
};
/// Someone who is away has no seat or place in the queue any more. They can come back to watch.
struct LostPlace {
  TokenHash token;
};
/// A spectator was given the seat of a player who had lost their token.
struct SeatHandedOver {
  Seat seat = Seat::First;
};
struct DealOffered {};
struct Dealt {};
struct CardLaid {
  Move move;
};
struct MatchEnded {};
/// A player left the match early, did not get ready in time, or laid no card themselves.
struct FailedToPlay {
  TokenHash token;
  v1::TakenOut how = v1::TAKEN_OUT_UNSPECIFIED;
};
/// Something other than a plain move has changed, so the room must be saved and shown.
struct Changed {};
/// The room leaves memory. An archived one is kept in the store for players who missed the end.
struct Closed {
  bool is_archived = false;
};

}  // namespace event

using RoomEvent =
    std::variant<event::Entered, event::Detached, event::Left, event::LostPlace,
                 event::SeatHandedOver, event::DealOffered, event::Dealt, event::CardLaid,
                 event::MatchEnded, event::FailedToPlay, event::Changed, event::Closed>;
using RoomEvents = std::vector<RoomEvent>;

template <typename Event>
bool has(const RoomEvents& events) {
  return std::ranges::any_of(
      events, [](const RoomEvent& event) { return std::holds_alternative<Event>(event); });
}

}  // namespace catfish::server
