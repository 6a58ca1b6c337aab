#pragma once

#include "server/api/services.hpp"

/// Entering a match, and passing requests on to it.
namespace catfish::server {

void create_match(Services& services, Connection& connection, const v1::CreateMatch& request);
void join_match(Services& services, Connection& connection, const v1::JoinMatch& request);
void watch_match(Services& services, Connection& connection, const v1::WatchMatch& request);
void sit_down(Services& services, Connection& connection);
void join_queue(Services& services, Connection& connection, const v1::ClientMessage& request);
void claim_seat(Services& services, const Connection& connection, const v1::ClientMessage& request);
void call_cat(Services& services, Connection& connection, const v1::ClientMessage& request);
void pick_cat(Services& services, Connection& connection, const v1::ClientMessage& request);
/// For a request that only the connection's room has to know of.
void pass_to_room(Services& services, const Connection& connection,
                  const v1::ClientMessage& request);

/// Moves those who asked to play anyone towards each other, one in each job.
void bring_players_together(Services& services);

}  // namespace catfish::server
