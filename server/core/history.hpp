#pragma once

#include "server/core/server_state.hpp"

/// Questions about finished matches. Each throws StoreError if the store can't be read.
namespace catfish::server {

void list_history(ServerState& state, Client& client, const v1::ListHistory& request);
void list_standings(ServerState& state, Client& client, const v1::ListStandings& request);
void fetch_record(ServerState& state, Client& client, const v1::FetchRecord& request);

}  // namespace catfish::server
