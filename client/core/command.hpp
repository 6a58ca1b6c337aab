#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/core/hosting.hpp"
#include "common/game/deal.hpp"
#include "common/game/strategy.hpp"
#include "common/wire/lobby_group.hpp"

namespace catfish::client {

enum class Reaction : std::uint8_t { Hello, NiceCatch, OhNo, SoClose, GoodGame, Thanks, Cheer };

/// What a user can ask of a session. Those that enter a match or ask a question wait for the link
/// to come up; if that resumes a seat instead, the request to enter is dropped.
namespace command {

/// Keeps State::lobby current with the page after this position, across reconnections.
struct FollowLobby {
  LobbyPosition after;
};
/// Asks once; answered by event::Listed.
struct List {
  MatchId after_id = 0;
};
struct Create {
  Rules rules;
  std::optional<Deal> preset;
  std::uint32_t turn_seconds = 0;
  std::string password;
  bool ready = false;  ///< Send Ready as soon as seated.
};
struct Join {
  MatchId id = 0;  ///< 0: the server finds us an opponent.
  std::string password;
  bool ready = false;
};
struct Watch {
  MatchId id = 0;  ///< 0: the newest running match.
  std::string password;
};
/// Gives up the seat in a waiting match and watches it. It stays open for two others.
struct StandUp {};
/// Takes a free seat in the match that we watch.
struct SitDown {};
/// Before the deal it holds until the deal, whoever comes and goes. After the end: a rematch.
struct Ready {};
/// Does nothing unless it is our turn and this move has not been sent yet, so it is safe to repeat.
struct Play {
  std::uint32_t choice = 0;  ///< The card's place in the hand.
};
/// Ends a running match but stays for the result. A paused match ends with no winner.
struct Resign {
  bool only_if_paused = false;  ///< If the match has gone on, it is refused with NoLongerPaused.
};

/// Has the server lay the cards of an opponent who keeps us waiting. See MatchState::nudge_at.
struct Nudge {};

/// Sends a guest who is not ready back to the lobby. See MatchState::we_own_it.
struct FreeSeat {
  Seat seat = Seat::Second;
};
/// Before the deal or a rematch; see MatchState::may_change_game. Nobody stays ready.
struct ChangeGame {
  Rules rules;
  std::optional<Deal> preset;
  std::uint32_t turn_seconds = 0;
};
/// Asks for a pause or agrees to one; or takes that back, declines, or asks to go on.
struct Pause {
  bool on = true;
};
/// Stops the countdown for an opponent who is away.
struct KeepWaiting {};
/// Holds for this seat and later ones, and across reconnections.
struct PickCat {
  Coat coat = Coat::Ginger;
};
/// Seats a computer player that the server runs.
struct CallCat {
  Level level = Level::Cat;
  std::string name;
};
struct Leave {};
struct Say {
  std::variant<std::string, Reaction> words;
};
/// Newest first; answered by event::HistoryListed.
struct ListHistory {
  MatchId before_id = 0;
  bool by_finish = false;  ///< In order of finishing, not by id.
  bool follow = false;     ///< One event::ResultsChanged comes when the answer is out of date.
};
/// Answered by event::StandingsListed.
struct ListStandings {
  std::uint32_t offset = 0;
  bool follow = false;
};
/// Answered by event::RecordFetched.
struct FetchRecord {
  MatchId id = 0;
  std::string password;
};
/// Needs the host's key. Answered by event::ControlDone.
struct Host {
  Control control;
};
/// Needs the host's key. Answered by event::GuestsListed.
struct ListGuests {
  GuestId after_id = 0;
};
/// While we are in, the server seats us in one match after another, and the session says Ready.
struct EnterArena {
  bool on = true;
};
/// Keeps State::board current, across reconnections.
struct FollowBoard {
  bool on = true;
};
/// Connects again now.
struct Retry {};

/// After OtherServer: gives up the place that we held, and connects to the server that is there
/// now.
struct StartAfresh {};
/// Answers an is_key_question() error with yes: trusts what that server showed, from now on. A
/// place that we held under another key is given up.
struct AcceptKey {};

}  // namespace command

using Command =
    std::variant<command::FollowLobby, command::List, command::Create, command::Join,
                 command::Watch, command::StandUp, command::SitDown, command::Ready, command::Play,
                 command::Resign, command::Leave, command::Say, command::ListHistory,
                 command::ListStandings, command::FetchRecord, command::Retry, command::Nudge,
                 command::FreeSeat, command::StartAfresh, command::ChangeGame, command::Pause,
                 command::KeepWaiting, command::PickCat, command::CallCat, command::Host,
                 command::ListGuests, command::EnterArena, command::FollowBoard,
                 command::AcceptKey>;

}  // namespace catfish::client
