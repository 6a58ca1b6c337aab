#pragma once

#include "server/core/house.hpp"

/// Entering and leaving matches.
namespace catfish::server {

void create_match(House& house, Visitor& visitor, const v1::CreateMatch& request);
void join_match(House& house, Visitor& visitor, const v1::JoinMatch& request);
void watch_match(House& house, Visitor& visitor, const v1::WatchMatch& request);
void stand_up(House& house, Visitor& visitor);
void sit_down(House& house, Visitor& visitor);
void leave(House& house, Visitor& visitor);

void start_watching(House& house, Match& match, Visitor& visitor);
/// Leaves them the right to come back.
void stop_watching(House& house, Visitor& visitor);
/// For good. The player must have no connection, and the match must not be running.
void give_up_seat(House& house, Match& match, Seat seat);
/// Closes the match if nobody keeps it open; otherwise shows what changed.
void close_or_show(House& house, Match& match);
void dismiss_spectators(House& house, Match& match);

}  // namespace catfish::server
