#pragma once

#include "server/core/server_state.hpp"

/// What a match is played by, and changing that between deals.
namespace catfish::server {

/// Throws Refused.
Terms read_terms(const ServerState& state, const v1::CreateMatch& request);
void change_game(ServerState& state, Client& client, const v1::ChangeGame& request);

/// Throws Refused.
void require_outside_arena(const Room& room);

/// Whether a client with these features can follow the room in which its token holds a place.
bool may_resume(const Room& room, const std::string& token_hash, Features features);

}  // namespace catfish::server
