#pragma once

#include "server/core/server_state.hpp"

namespace catfish::server {

void hello(ServerState& state, Client& client, const v1::Hello& request);

std::string notice_frame(v1::Notice::Kind kind);

}  // namespace catfish::server
