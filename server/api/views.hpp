#pragma once

#include "catfish/v1/protocol.pb.h"
#include "server/api/services.hpp"

/// Matches as others may see them.
namespace catfish::server {

/// 0 says that nothing counts down, so a time that has passed gives 1.
std::uint32_t milliseconds_until(Time time, Time now);
void write_summary(const Services& services, const RoomState& room, v1::MatchSummary& out);
v1::Player& player_in(v1::MatchSummary& summary, Seat seat);
/// A MatchView for a connection that is in the room, or has just left `seat` in it.
v1::ServerMessage view_message(const Services& services, const RoomState& room, ConnectionId viewer,
                               std::optional<Seat> seat);

/// Up to `count` of the waiting and running matches.
void write_matches(const Services& services, MatchId after_id, int count, v1::MatchList& out);
void write_matches_by_group(const Services& services, LobbyPosition after, int count,
                            v1::MatchList& out);

std::string notice_frame(v1::Notice::Kind kind);

}  // namespace catfish::server
