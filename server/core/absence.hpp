#pragma once

#include "server/core/server_state.hpp"

/// Dropping out of a match, and coming back.
namespace catfish::server {

/// The client's connection has ended. Their place is held for the grace period.
void hold_place(ServerState& state, Client& client);

/// The room that holds a place for this token, loaded from the store if it was archived.
Room* find_place(ServerState& state, const std::string& token_hash);
/// Takes the place that the client's token holds, from any connection that still has it.
void resume_place(ServerState& state, Room& room, Client& client);

}  // namespace catfish::server
