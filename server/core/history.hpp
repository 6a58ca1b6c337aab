#pragma once

#include "server/core/house.hpp"

/// Questions about finished matches. Each throws StoreError if the store can't be read.
namespace catfish::server {

void list_history(House& house, Visitor& visitor, const v1::ListHistory& request);
void list_standings(House& house, Visitor& visitor, const v1::ListStandings& request);
void fetch_record(House& house, Visitor& visitor, const v1::FetchRecord& request);

}  // namespace catfish::server
