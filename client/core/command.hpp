#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "client/core/requests.hpp"

namespace catfish::client {

/// The commands that are no request, or whose request depends on the session's own state.
namespace command {

/// Before the deal it stays in force, even if the opponent changes. After the end it asks for a
/// rematch.
struct Ready {};
/// Says Ready as soon as the request has given us a seat.
struct JoinAndReady {
  v1::JoinMatch request;
};
/// Does nothing unless it is our turn and this move has not been sent yet, so it is safe to repeat.
struct Play {
  std::uint32_t choice = 0;  ///< The card's place in the hand.
};
/// Picks our avatar for this seat and later ones, and across reconnections.
struct PickCat {
  Avatar avatar = Avatar::Ginger;
};
/// Connects again now.
struct Retry {};

/// Answers a ServerPassword error. The password goes only to the key that asked for it.
struct UsePassword {
  std::string password;
};
/// After OtherServer: gives up the place that we held, and connects to the server that is there
/// now.
struct StartAfresh {};
/// Answers an is_key_question() error: trusts the key that the server showed, from now on. This
/// gives up any place that we held under the old key.
struct AcceptKey {};

}  // namespace command

/// What a user can ask of a session. While the link is down, a question or a request to enter a
/// match waits for it. The request to enter is dropped if the new connection resumes a seat.
/// FollowLobby and FollowBoard stay in force across reconnections.
using Command =
    std::variant<v1::FollowLobby, v1::ListMatches, v1::CreateMatch, v1::JoinMatch, v1::WatchMatch,
                 v1::StandUp, v1::SitDown, v1::Resign, v1::Leave, v1::Say, v1::Nudge, v1::FreeSeat,
                 v1::ChangeGame, v1::Pause, v1::KeepWaiting, v1::CallCat, v1::ListHistory,
                 v1::ListStandings, v1::FetchRecord, v1::HostCommand, v1::ListGuests,
                 v1::EnterArena, v1::FollowBoard, v1::ClaimSeat, v1::AnswerClaim, v1::ListArenas,
                 v1::FetchArena, v1::JoinQueue, command::Ready, command::JoinAndReady,
                 command::Play, command::PickCat, command::Retry, command::StartAfresh,
                 command::AcceptKey, command::UsePassword>;

template <typename... Kinds, typename Variant>
bool is_any_of(const Variant& value) {
  return (std::holds_alternative<Kinds>(value) || ...);
}

/// The message that carries a command; empty if it is no request. Ready and Play lack the fields
/// that only the session knows.
v1::ClientMessage to_message(const Command& command);

}  // namespace catfish::client
