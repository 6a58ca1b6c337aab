#pragma once

#include "server/core/server_state.hpp"

namespace catfish::server {

void say(ServerState& state, Client& client, const v1::Say& request);

}  // namespace catfish::server
