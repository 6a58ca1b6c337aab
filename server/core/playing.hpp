#pragma once

#include "server/core/server_state.hpp"

/// From the first card to the result.
namespace catfish::server {

void require_playing(const Client& client);
bool is_acceptable(const Client& client, const v1::Play& request);
void play(ServerState& state, Client& client, const v1::Play& request);
void resign(ServerState& state, Client& client, const v1::Resign& request);
void nudge(ServerState& state, Client& client);

/// When the server lays the next card of a running match, for the turn clock or after a nudge.
Time lays_card_at(const Room& room);

/// For whoever is on turn.
void lay_card(ServerState& state, Room& room, std::uint32_t choice = 0);
/// What giving up means: a loss, unless the match was paused by an absence.
Outcome giving_up(const Room& room, Seat seat);
void end_match(ServerState& state, Room& room, Outcome outcome);

}  // namespace catfish::server
