#pragma once

#include "catfish/v1/protocol.pb.h"
#include "client/core/event.hpp"

/// A server's messages as plain values. Nothing in them is trusted; each throws wire::Invalid.
namespace catfish::client {

ServerInfo decode(const v1::Welcome& welcome);
Error decode(const v1::Refusal& refusal, bool answers_hello);
LobbyPage decode(const v1::MatchList& list, Time now);
LobbyPage decode(const v1::LobbyUpdate& update, Time now);
/// The ending, if any, has its record but no verdict yet.
MatchState decode(const v1::MatchView& message, const ServerInfo& server, Time now);
/// Nothing for a reaction that is newer than we are.
std::optional<event::Said> decode(const v1::Said& said);
event::HistoryListed decode(const v1::History& history);
event::StandingsListed decode(const v1::Standings& standings);

}  // namespace catfish::client
