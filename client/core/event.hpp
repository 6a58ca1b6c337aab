#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/core/command.hpp"
#include "client/core/state.hpp"

namespace catfish::client {

struct PastMatch {
  MatchId id = 0;
  UnixTime ended_at = 0;
  BySeat<std::string> names;
  Rules rules;
  bool preset = false;
  bool locked = false;
  std::uint32_t moves = 0;
  Outcome outcome;
  BySeat<std::string> persons;  ///< Public ids; empty for a player who is only a name.
  BySeat<std::string> tags;
  bool counted = false;
  std::uint32_t arena = 0;
  std::optional<NotCounted> not_counted;  ///< Why it is not `counted`, if the server knows.
};

struct Standing {
  std::string name;
  std::uint32_t wins = 0;
  std::uint32_t losses = 0;
  std::uint32_t draws = 0;
  std::string person;
  std::string tag;
  bool is_us = false;
};

/// An arena that has ended.
struct PastArena {
  std::uint32_t number = 0;
  UnixTime ended_at = 0;
  GameTerms game;
  std::uint32_t seconds = 0;
  std::uint32_t entrants = 0;
};

/// What happened, in order. State says where it led.
namespace event {

/// We entered a match or came back to one. The screen starts from here, with nothing to animate.
struct Entered {
  MatchState match;
};
/// The cards were dealt while we were connected: the first match, or a rematch.
struct Dealt {
  MatchState match;
};
struct Moved {
  Move move;
  Cards caught;  ///< In table order, the laid card last.
  View after;
};
/// Comes once for each match, even if it ended while we were away.
struct Ended {
  Ending ending;
  MatchState match;  ///< As it ended. The State may have moved on already.
};
/// We are back in the lobby. When the server moves us to another match, only Entered comes.
struct Left {
  enum class Cause : std::uint8_t {
    Plain,  ///< We asked to leave, or the match no longer exists.
    SeatFreed,
    ClosedByHost,
  };
  Cause cause = Cause::Plain;
};
/// A change of our place in the queue that we did not ask for.
struct QueueNews {
  enum class Kind : std::uint8_t {
    OurTurn,     ///< We have a seat, and must get ready.
    PassedOver,  ///< We missed our turn, and keep our place this once.
    PlaceLost,
  };
  Kind kind = Kind::OurTurn;
  MatchId match_id = 0;  ///< A match of the room that has the queue.
};
struct Said {
  std::string name;
  std::optional<Seat> seat;  ///< None for a spectator.
  std::variant<std::string, Reaction> words;
};
/// A refusal or a warning that leaves the link up.
struct ErrorReported {
  Error error;
  std::optional<Command> request;  ///< What was refused, if it was waiting for an answer.
};
struct Listed {
  LobbyPage page;
};
struct HistoryListed {
  std::vector<PastMatch> matches;
  bool more = false;
  std::uint32_t damaged = 0;   ///< Matches of this page that the server can't read.
  MatchId next_before_id = 0;  ///< Asks for the next page.
  bool out_of_date = false;    ///< The server can't write its store, so results are missing.
};
struct StandingsListed {
  std::uint32_t offset = 0;
  std::vector<Standing> standings;
  bool more = false;
  std::uint32_t damaged = 0;  ///< How many names, on all pages, the server can't read.
  bool out_of_date = false;
};
struct RecordFetched {
  fair::Record record;
};
/// The history and the standings are out of date. See ListHistory::follow.
struct ResultsChanged {};
struct GuestsListed {
  GuestId after_id = 0;
  std::vector<Guest> guests;
  bool more = false;
  std::vector<Sanction> bans;  ///< On the first page only, as are the mutes and the chat.
  std::vector<Sanction> mutes;
  std::vector<ChatLine> chat;  ///< The latest few, oldest first.
};
struct ControlDone {
  v1::HostCommand control;
  std::string detail;       ///< English.
  std::string link_secret;  ///< After make_link. It can stand in a URL as it is.
};
struct ArenasListed {
  std::vector<PastArena> arenas;  ///< The newest first.
  bool more = false;
};
/// One page of an arena's final standings.
struct ArenaFetched {
  PastArena arena;
  std::uint32_t offset = 0;
  std::vector<ArenaRow> rows;
  bool more = false;
};

}  // namespace event

using Event =
    std::variant<event::Entered, event::Dealt, event::Moved, event::Ended, event::Left, event::Said,
                 event::ErrorReported, event::Listed, event::HistoryListed, event::StandingsListed,
                 event::RecordFetched, event::ResultsChanged, event::GuestsListed,
                 event::ControlDone, event::ArenasListed, event::ArenaFetched, event::QueueNews>;

}  // namespace catfish::client
