#pragma once

#include "server/room/room.hpp"
#include "server/store/store.hpp"

namespace catfish::server {

RoomRow to_row(const RoomState& room);

/// The room with everyone away since now, and so with a running match paused. `grace` is the
/// server's. Throws StoreError if the row makes no sense.
RoomState from_row(RoomId id, const RoomRow& row, Duration grace, const RoomContext& context);

}  // namespace catfish::server
