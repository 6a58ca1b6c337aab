#pragma once

#include "catfish/v1/protocol.pb.h"
#include "server/core/room.hpp"

/// A match as others may see it.
namespace catfish::server {

/// What the countdowns are measured from.
struct Clocks {
  Time now;
  Duration grace{};
};

void write_summary(const Room& room, Clocks clocks, v1::MatchSummary& out);

/// A framed MatchView for the player in `viewer`, or for any spectator.
std::string view_frame(const Room& room, std::optional<Seat> viewer, Clocks clocks);

}  // namespace catfish::server
