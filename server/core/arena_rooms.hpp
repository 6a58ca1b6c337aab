#pragma once

#include "server/core/server_state.hpp"

/// A match of the arena, from its pairing until its players are back in the lobby.
namespace catfish::server {

/// Tells the arena whether the entrant is free to be paired.
void update_presence(ServerState& state, EntrantId id);
/// Does nothing but queue them again if either is no longer free.
void open_arena_room(ServerState& state, BySeat<EntrantId> pair);
/// As the match ends, and before `finished` goes to the history.
void score_arena_match(ServerState& state, Room& room, FinishedMatch& finished);
/// Acts on the deadlines that only such a room has. Returns whether the room may be gone.
bool sweep_arena_room(ServerState& state, Room& room);

}  // namespace catfish::server
