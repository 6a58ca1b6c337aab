#pragma once

#include "server/core/house.hpp"

/// From the first card to the result.
namespace catfish::server {

bool is_acceptable(const Visitor& visitor, const v1::Play& request);
void play(House& house, Visitor& visitor, const v1::Play& request);
void resign(House& house, Visitor& visitor);

/// For whoever is on turn.
void lay_card(House& house, Match& match);
/// What giving up means: a loss, unless the match is paused.
Outcome giving_up(const Match& match, Seat seat);
void end_match(House& house, Match& match, Outcome outcome);

}  // namespace catfish::server
