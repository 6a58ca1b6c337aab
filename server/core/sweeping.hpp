#pragma once

#include "server/core/server_state.hpp"

/// What happens to rooms as time passes.
namespace catfish::server {

/// Closes waiting rooms and calls off paused matches, oldest first, until the limits hold.
void limit_deserted_rooms(ServerState& state);

/// Acts on every deadline that has passed, in every room: clocks, exchanges, grace periods, pauses.
/// It starts at `first`, and returns the room to go on from in the next turn of the loop, if any.
std::optional<RoomId> sweep_rooms(ServerState& state, RoomId first);
/// The server itself stood still for this long, so every absent player gets that much more time.
void extend_grace(ServerState& state, Duration lost);

}  // namespace catfish::server
