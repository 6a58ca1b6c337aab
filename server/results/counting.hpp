#pragma once

#include <string>

#include "catfish/v1/protocol.pb.h"
#include "server/room/room_state.hpp"

/// Which matches go into the standings.
namespace catfish::server {

/// In English, why no match under these rules counts. Empty if one can.
std::string why_rules_never_count(const Rules& rules);
/// For a match that is over. It is NOT_COUNTED_UNSPECIFIED if the match counts.
v1::NotCounted why_not_counted(const RoomState& room);

}  // namespace catfish::server
