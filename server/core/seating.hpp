#pragma once

#include "server/core/server_state.hpp"

/// Entering and leaving matches.
namespace catfish::server {

void create_match(ServerState& state, Client& client, const v1::CreateMatch& request);
void join_match(ServerState& state, Client& client, const v1::JoinMatch& request);
void watch_match(ServerState& state, Client& client, const v1::WatchMatch& request);
void stand_up(ServerState& state, Client& client);
void sit_down(ServerState& state, Client& client);
void leave(ServerState& state, Client& client);

void start_watching(ServerState& state, Match& match, Client& client);
/// Leaves them the right to come back.
void stop_watching(ServerState& state, Client& client);
/// For good. The player must have no connection, and the match must not be running.
void give_up_seat(ServerState& state, Match& match, Seat seat);
/// Closes the match if nobody keeps it open; otherwise shows what changed.
void close_or_show(ServerState& state, Match& match);
void dismiss_spectators(ServerState& state, Match& match);

}  // namespace catfish::server
