#pragma once

#include "server/api/services.hpp"

/// Bringing rooms back from the store.
namespace catfish::server {

/// At start. Running matches come back paused, and their players are listed as guests who are away.
/// A damaged room is logged and left out.
void restore_rooms(Services& services, const StoredState& stored);
/// The room that holds a place for this token, loaded from the store if it was archived.
const RoomState* find_or_load_room(Services& services, const TokenHash& token);

}  // namespace catfish::server
