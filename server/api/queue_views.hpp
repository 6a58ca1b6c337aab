#pragma once

#include "catfish/v1/protocol.pb.h"
#include "server/api/services.hpp"

/// The parts of a MatchView that belong to the feature "queue".
namespace catfish::server {

/// It writes nothing for a viewer without the feature. `seat` is as for view_message().
void write_queue_and_scores(const Services& services, const RoomState& room, ConnectionId viewer,
                            std::optional<Seat> seat, v1::MatchView& out);
/// Whether those parts, or the actions for the queue, differ from what a stranger would get.
bool has_own_view_of_queue(const RoomState& room, const Spectator& spectator);

}  // namespace catfish::server
