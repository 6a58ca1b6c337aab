#pragma once

#include "server/core/house.hpp"

/// From Ready to the deal. docs/fair-deal.md has the exchange of secrets.
namespace catfish::server {

void ready(House& house, Visitor& visitor, const v1::Ready& request);
void reveal_secret(House& house, Visitor& visitor, const v1::RevealSecret& request);

/// Whether this is the player's first Ready for the next deal, which it then uses up.
bool take_free_ready(const Visitor& visitor);
bool is_awaited_secret(const Visitor& visitor, const v1::RevealSecret& request);

}  // namespace catfish::server
