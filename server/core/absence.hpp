#pragma once

#include "server/core/server_state.hpp"

/// Dropping out of a match, coming back, and what time does to those who don't.
namespace catfish::server {

/// The visitor's connection has ended. Their place is held.
void hold_place(ServerState& state, Client& client);

/// The match that holds a place for this token, taken off the shelf if need be.
Match* find_place(ServerState& state, const std::string& token_hash);
/// Takes the place that the visitor's token holds, from any connection that still has it.
void resume_place(ServerState& state, Match& match, Client& client);

/// Runs out whatever is due in every match: clocks, exchanges, grace periods, pauses.
void sweep_matches(ServerState& state);
/// The server itself was gone for this long, which counts against nobody.
void extend_grace(ServerState& state, Duration lost);

}  // namespace catfish::server
