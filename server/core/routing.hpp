#pragma once

#include "server/core/board_feed.hpp"
#include "server/core/lobby_feed.hpp"
#include "server/core/results_feed.hpp"
#include "server/core/server_state.hpp"

/// Which handler serves which request.
namespace catfish::server {

/// What a client can ask to be kept up to date on.
struct Feeds {
  LobbyFeed lobby;
  ResultsFeed results;
  BoardFeed board;
};

/// A query builds a page or reads the store, and changes nothing that outlasts the connection.
bool is_query(const v1::ClientMessage& request);

/// Calls the request's handler. Throws Refused, PasswordDelayed or StoreError.
void route(ServerState& state, Feeds& feeds, Client& client, const v1::ClientMessage& request);

}  // namespace catfish::server
