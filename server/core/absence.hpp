#pragma once

#include "server/core/server_state.hpp"

/// Dropping out of a match, coming back, and what time does to those who don't.
namespace catfish::server {

/// The client's connection has ended. Their place is held for the grace period.
void hold_place(ServerState& state, Client& client);

/// The room that holds a place for this token, loaded from the store if it was archived.
Room* find_place(ServerState& state, const std::string& token_hash);
/// Takes the place that the client's token holds, from any connection that still has it.
void resume_place(ServerState& state, Room& room, Client& client);

/// Closes waiting rooms and calls off paused matches, oldest first, until the limits hold.
void limit_deserted_rooms(ServerState& state);

/// Acts on every deadline that has passed, in every room: clocks, exchanges, grace periods, pauses.
/// It starts at `first`, and returns the room to go on from in the next turn of the loop, if any.
std::optional<RoomId> sweep_rooms(ServerState& state, RoomId first);
/// The server itself stood still for this long, so every absent player gets that much more time.
void extend_grace(ServerState& state, Duration lost);

}  // namespace catfish::server
