#pragma once

#include "server/core/refused.hpp"
#include "server/core/server_state.hpp"

/// Putting a guest out, and closing a match. A player who has told their secret doubts the server
/// if no deal follows, so both wait a moment for a deal that is on offer.
namespace catfish::server {

/// The code is KICKED or BANNED.
void remove_guest(ServerState& state, const Guest& guest, v1::Refusal::Code code);
void close_match(ServerState& state, const Room& room);
/// Carries out those that have waited.
void finish_removals(ServerState& state);

Refused removal_refusal(v1::Refusal::Code code);

}  // namespace catfish::server
