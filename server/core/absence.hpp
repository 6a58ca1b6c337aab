#pragma once

#include "server/core/house.hpp"

/// Dropping out of a match, coming back, and what time does to those who don't.
namespace catfish::server {

/// The visitor's connection has ended. Their place is held.
void go_away(House& house, Visitor& visitor);

/// The match that holds a place for this token, taken off the shelf if need be.
Match* find_place(House& house, const std::string& token_hash);
/// Takes the place that the visitor's token holds, from any connection that still has it.
void come_back(House& house, Match& match, Visitor& visitor);

/// Runs out whatever is due in every match: clocks, exchanges, grace periods, pauses.
void sweep_matches(House& house);
/// The server itself was gone for this long, which counts against nobody.
void forgive(House& house, Duration lost);

}  // namespace catfish::server
