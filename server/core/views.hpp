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

struct Viewer {
  std::optional<Seat> seat;  ///< None for a spectator.
  bool is_owner = false;
  bool may_change_game = false;
  std::string invitation;
};

/// A framed MatchView.
std::string view_frame(const Room& room, const Viewer& viewer, Clocks clocks);

}  // namespace catfish::server
