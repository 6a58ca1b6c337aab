#pragma once

#include <memory>
#include <string>

#include "server/core/match.hpp"
#include "server/core/store.hpp"

namespace catfish::server {

RoomRow to_row(const Match& match);

/// The match with everyone away since `now`. Throws StoreError if the row makes no sense.
std::unique_ptr<Match> from_row(RoomId room, const RoomRow& row, Time now);

}  // namespace catfish::server
