#pragma once

#include "catfish/v1/protocol.pb.h"
#include "server/room/room_state.hpp"

/// What each viewer can do now. Clients show a button for each, and work none of it out themselves.
namespace catfish::server {

/// Whether a deal or a change of seats waits for the players' Ready.
bool takes_ready(const RoomState& room);
/// The connection must be in the room.
bool is_offered(const RoomState& room, ConnectionId connection, v1::Action action);
/// Whether the room's owner may send the player in this seat away.
bool can_be_freed(const RoomState& room, ConnectionId owner, Seat seat);
/// The claimant is, and whoever may answer.
bool is_shown_the_claim(const RoomState& room, ConnectionId connection);

}  // namespace catfish::server
