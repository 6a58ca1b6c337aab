#pragma once

#include "server/core/server_state.hpp"

/// Telling clients what the host has set.
namespace catfish::server {

/// Everyone is told, over the next few turns of the loop.
void note_status_change(ServerState& state);
void send_more_status(ServerState& state);
void send_status(ServerState& state, Client& client);

}  // namespace catfish::server
