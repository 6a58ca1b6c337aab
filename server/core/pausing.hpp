#pragma once

#include "server/core/server_state.hpp"

/// Pauses that players ask for, and the end of any pause.
namespace catfish::server {

void ask_for_pause(ServerState& state, Client& client, const v1::Pause& request);
void keep_waiting(ServerState& state, Client& client);

/// Shows the room, once it has caught up with the host's pause. If nothing keeps its match or its
/// deal waiting any longer, that goes on.
void go_on_or_show(ServerState& state, Room& room);

}  // namespace catfish::server
