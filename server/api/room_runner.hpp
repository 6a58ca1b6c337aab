#pragma once

#include "server/api/services.hpp"

/// The only way to a room: gives it an input, and passes what it reports to the store, the results,
/// the arena and its viewers.
namespace catfish::server {

/// It does nothing if the room is gone. The room may be gone afterwards. Throws Refused.
void run_room(Services& services, RoomId id, const RoomInput& input);
/// After the host's pause or the arena has begun or ended. It takes a few turns of the loop.
void update_all_rooms(Services& services);

/// It stays empty until it is given someone to seat.
const RoomState& open_room(Services& services, Terms terms);
Visitor visitor_of(const Services& services, const Connection& connection);

}  // namespace catfish::server
