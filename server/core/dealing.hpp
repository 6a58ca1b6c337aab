#pragma once

#include "server/core/server_state.hpp"

/// From Ready to the deal. docs/fair-deal.md has the exchange of secrets.
namespace catfish::server {

void ready(ServerState& state, Client& client, const v1::Ready& request);
void reveal_secret(ServerState& state, Client& client, const v1::RevealSecret& request);

bool lacks_secret(const fair::Proof& proof, Seat seat);
/// Offers the deal if both seats are ready and the host has not paused everyone. Otherwise it shows
/// the room.
void deal_or_show(ServerState& state, Room& room);

}  // namespace catfish::server
