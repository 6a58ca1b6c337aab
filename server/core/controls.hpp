#pragma once

#include "server/core/server_state.hpp"

/// The requests that need the host's key.
namespace catfish::server {

void host_command(ServerState& state, Client& client, const v1::HostCommand& request);
void list_guests(ServerState& state, Client& client, const v1::ListGuests& request);

}  // namespace catfish::server
