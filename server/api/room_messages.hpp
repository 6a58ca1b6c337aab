#pragma once

#include "server/api/services.hpp"

namespace catfish::server {

/// Turns a room's events into messages, and notes which connections are in the room.
void tell_viewers(Services& services, const RoomState& room, const RoomEvents& events);
/// Sends everyone in the room a view.
void show_room(Services& services, const RoomState& room);

}  // namespace catfish::server
