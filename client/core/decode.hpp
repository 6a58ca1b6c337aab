#pragma once

#include "catfish/v1/protocol.pb.h"
#include "client/core/event.hpp"

/// A server's messages as plain values. Nothing in them is trusted; each throws wire::Invalid.
namespace catfish::client {

/// Nothing for 0, and Unknown for a reason that is newer than this program.
template <typename Reason>
std::optional<Reason> decode_reason(int number, Reason last) {
  if (number == 0) return std::nullopt;
  return number > 0 && number <= static_cast<int>(last) ? static_cast<Reason>(number)
                                                        : Reason::Unknown;
}

std::string decode_tag(const std::string& tag);
std::string decode_person(const std::string& person);
GameTerms decode(const v1::GameTerms& terms);
Summary decode(const v1::MatchSummary& summary, Time now);
ServerInfo decode(const v1::Welcome& welcome);
Error decode(const v1::Refusal& refusal, bool answers_hello);
LobbyPage decode(const v1::MatchList& list, Time now);
LobbyPage decode(const v1::LobbyUpdate& update, Time now);
/// The ending, if any, has its record but no verdict yet.
MatchState decode(const v1::MatchView& message, const ServerInfo& server, Time now);
/// Nothing for a reaction that is newer than we are.
std::optional<event::Said> decode(const v1::Said& said);
event::Left decode(const v1::Left& left);
event::HistoryListed decode(const v1::History& history);
event::StandingsListed decode(const v1::Standings& standings);

}  // namespace catfish::client
