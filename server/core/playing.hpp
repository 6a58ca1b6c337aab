#pragma once

#include "server/core/server_state.hpp"

/// From the first card to the result.
namespace catfish::server {

bool is_acceptable(const Client& client, const v1::Play& request);
void play(ServerState& state, Client& client, const v1::Play& request);
void resign(ServerState& state, Client& client);

/// For whoever is on turn.
void lay_card(ServerState& state, Match& match);
/// What giving up means: a loss, unless the match is paused.
Outcome giving_up(const Match& match, Seat seat);
void end_match(ServerState& state, Match& match, Outcome outcome);

}  // namespace catfish::server
