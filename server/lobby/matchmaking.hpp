#pragma once

#include <optional>
#include <set>

#include "server/lobby/lobby.hpp"

/// Who meets whom. Nobody is offered a match that is locked, or that needs a feature they lack.
namespace catfish::server {

/// For someone who will play anyone: the oldest room with a free seat and a shuffled deal.
const RoomState* room_to_join(const Lobby& lobby, Features features,
                              const std::set<MatchId>& pass_over);
/// The newest match that is running.
const RoomState* room_to_watch(const Lobby& lobby, Features features);

/// A player who asked to play anyone, and would start sooner elsewhere.
struct PlayerMove {
  const RoomState* from = nullptr;
  Seat seat = Seat::First;
  const RoomState* to = nullptr;  ///< Null for a new room, which the next such player then joins.
};

/// Only a player who is ready is moved, and only towards another who is, so nobody who is idle can
/// keep two others apart.
std::optional<PlayerMove> next_player_move(const Lobby& lobby, Time now);

}  // namespace catfish::server
