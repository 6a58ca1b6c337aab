#pragma once

#include <memory>
#include <string>

#include "server/core/room.hpp"
#include "server/core/store.hpp"

namespace catfish::server {

RoomRow to_row(const Room& room);

/// The room with everyone away since `now`. Throws StoreError if the row makes no sense.
std::unique_ptr<Room> from_row(RoomId room_id, const RoomRow& row, Time now);

}  // namespace catfish::server
