#pragma once

#include "server/core/server_state.hpp"

/// Which cat stands for each player.
namespace catfish::server {

void pick_cat(ServerState& state, Client& client, const v1::PickCat& request);

/// For whoever takes this seat: the coat that they want, unless the opponent has it.
Coat coat_for(const Room& room, Seat seat, std::optional<Coat> wanted);

}  // namespace catfish::server
