#pragma once

#include "server/core/server_state.hpp"

namespace catfish::server {

/// At start: brings back the stored rooms with their matches paused, and lists their players as
/// guests who are away. A damaged room is logged and left out.
void restore_rooms(ServerState& state, const StoredState& stored);

}  // namespace catfish::server
