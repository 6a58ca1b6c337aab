#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/core/error.hpp"
#include "client/core/host/guests.hpp"
#include "common/fair/verdict.hpp"
#include "common/game/avatar.hpp"
#include "common/game/strategy.hpp"
#include "common/game/view.hpp"
#include "common/wire/lobby_group.hpp"

/// What a client knows, as plain values. Text from the server has been made printable.
namespace catfish::client {

enum class Phase : std::uint8_t { Waiting, Playing, Over };

// The next three enums have the same numbers as those in protocol.proto, which describes them.

/// What the server lets us do now, besides playing, chatting and leaving.
enum class Action : std::uint8_t {
  Ready = 1,
  ChangeGame,
  FreeSeat,
  CallCat,
  StandUp,
  SitDown,
  Resign,
  AskForPause,
  AnswerPause,
  WithdrawPause,
  StopWaiting,
  KeepWaiting,
  Nudge,
  ClaimSeat,
  WithdrawClaim,
  AnswerClaim,
  JoinQueue,
  LeaveQueue,
};

/// Why a result is left out of the standings.
enum class NotCounted : std::uint8_t {
  Unknown,  ///< A reason that is newer than this program.
  PresetDeal,
  CalledOff,
  ComputerPlayer,
  SameDevice,
  SmallGame,
  TooShort,
};

/// Why the server took us out of the arena.
enum class TakenOut : std::uint8_t { Unknown, LeftMatch, NotReady, Idle, ByHost };

struct Player {
  std::string name;
  std::uint32_t cards = 0;
  bool connected = false;
  bool ready = false;              ///< After the end: has asked for a rematch.
  bool left = false;               ///< Has left a finished match, so there can be no rematch.
  std::uint32_t wins = 0;          ///< The running score across rematches.
  std::optional<Time> held_until;  ///< While away: when the seat is lost.
  bool nudged = false;             ///< The server lays their cards until they lay one themselves.
  std::uint32_t basket = 0;
  std::optional<Avatar> avatar;  ///< None if it is newer than this program.
  /// Has asked for a pause or agreed to one, and has not asked to go on.
  bool wants_pause = false;
  std::string tag;             ///< Sets apart two people with the same name. Mostly empty.
  std::optional<Level> level;  ///< Of a computer player.

  friend bool operator==(const Player&, const Player&) = default;
};

/// The game of a match: its rules, its kind of deal and its turn clock.
struct GameTerms {
  Rules rules;
  bool preset = false;
  std::uint32_t turn_seconds = 0;

  friend bool operator==(const GameTerms&, const GameTerms&) = default;
};

/// A row of the lobby.
struct Summary {
  MatchId id = 0;
  Phase phase = Phase::Waiting;
  Rules rules;
  std::uint32_t turn_seconds = 0;  ///< 0: no turn clock.
  bool preset = false;
  bool locked = false;
  bool paused = false;                    ///< By agreement, by the host, or for an absent player.
  BySeat<std::optional<Player>> players;  ///< None while the seat is free.
  std::uint32_t spectators = 0;
  std::uint32_t moves = 0;
  bool agreed_pause = false;           ///< With `paused`: it lasts until one asks to go on.
  std::optional<GameTerms> next_game;  ///< For the rematch, if the owner has changed the game.
  bool host_pause = false;             ///< With `paused`: the host has paused everyone.
  std::uint32_t arena = 0;  ///< The arena that paired these two, or 0. It allows no rematch.

  bool has_free_seat() const {
    return phase == Phase::Waiting && !(players.first && players.second);
  }
  LobbyGroup lobby_group() const;
  GameTerms game() const { return {rules, preset, turn_seconds}; }
  /// The game of the next deal in this room.
  GameTerms coming_game() const { return next_game.value_or(game()); }

  friend bool operator==(const Summary&, const Summary&) = default;
};

/// Empty for a free seat.
BySeat<std::string> names_in(const Summary& summary);
/// With "(1)" and "(2)" added where they are equal.
BySeat<std::string> distinct_names(BySeat<std::string> names);
/// The name as it is shown: "Ann #7F3A" if there is a tag.
inline std::string tagged(const std::string& name, const std::string& tag) {
  return tag.empty() ? name : name + " #" + tag;
}
/// The names as they are shown: tagged, and distinct.
BySeat<std::string> tagged_names(const BySeat<std::string>& names, const BySeat<std::string>& tags);
BySeat<std::string> tagged_names(const Summary& summary);

struct Ending {
  fair::Record record;
  fair::Verdict verdict = fair::Verdict::NoProof;
  std::optional<Outcome> if_played_out;  ///< For a match with no choices that was cut short.

  friend bool operator==(const Ending&, const Ending&) = default;
};

/// A spectator asks for the seat of a player who is away.
struct SeatClaim {
  Seat seat = Seat::First;
  std::uint32_t code = 0;  ///< Shown to both the claimant and whoever answers.
  bool declined = false;
  friend bool operator==(const SeatClaim&, const SeatClaim&) = default;
};

/// Someone who waits for a seat.
struct QueueEntry {
  std::string name;  ///< With its tag, if it has one.
  bool connected = false;
  bool is_us = false;
  bool passed_over = false;  ///< They lose their place if they miss their next turn too.
  friend bool operator==(const QueueEntry&, const QueueEntry&) = default;
};

/// One person's results in this room.
struct RoomScore {
  std::string name;  ///< With its tag, if it has one.
  std::optional<Level> level;
  std::uint32_t wins = 0;
  bool is_us = false;
  friend bool operator==(const RoomScore&, const RoomScore&) = default;
};

/// After a match: who makes room for the queue, and when at the latest.
struct SeatChange {
  BySeat<bool> leaving;
  Time at;
  bool three_in_a_row = false;  ///< The winner leaves, because of three wins in a row.
  friend bool operator==(const SeatChange&, const SeatChange&) = default;
};

/// The match that we play or watch. The summary's counts follow the moves.
struct MatchState {
  Summary summary;
  View view;
  std::optional<Time> turn_ends_at;  ///< While the turn clock runs.
  std::optional<Ending> ending;      ///< Exactly when the phase is Over.
  Time turn_began_at;
  bool we_own_it = false;
  std::uint32_t game_changes = 0;  ///< How often the owner has changed the game.
  std::set<Action> actions;
  std::optional<NotCounted> not_counted;  ///< With an ending that is left out of the standings.
  bool too_late_for_arena = false;        ///< The arena ended first, so it gives no points there.
  std::optional<SeatClaim> claim;         ///< If it is ours, or we may answer it.
  std::vector<QueueEntry> queue;          ///< The next person first.
  std::vector<RoomScore> scores;          ///< Most wins first.
  std::optional<SeatChange> seat_change;

  bool offers(Action action) const { return actions.contains(action); }
  bool is_my_turn() const { return view.seat && view.turn == view.seat; }
  /// Null unless we wait in the queue.
  const QueueEntry* our_queue_entry() const;
  /// Whether our token holds a seat, or a place in the queue.
  bool holds_a_place() const { return view.seat || our_queue_entry() != nullptr; }
  /// From when we may nudge the opponent; kNever if that is not on offer, or it is our turn.
  Time nudge_at() const;

  friend bool operator==(const MatchState&, const MatchState&) = default;
};

struct LobbyPage {
  MatchId after_id = 0;
  /// Sorted by id in a list, and by LobbyPosition in a followed page.
  std::vector<Summary> matches;
  LobbyPosition last;  ///< Where the next page starts after.
  bool more = false;
  /// Everyone who is connected. Only a followed page has this and the next.
  std::uint32_t people = 0;
  std::uint32_t total_matches = 0;

  friend bool operator==(const LobbyPage&, const LobbyPage&) = default;
};

/// What the host has set.
struct ServerStatus {
  ChatMode chat = ChatMode::Text;
  bool paused = false;
  bool door_locked = false;
  bool has_password = false;
  bool text_on_screen = false;
  std::string announcement;
  std::uint32_t announcement_number = 0;
  bool we_are_muted = false;
  bool we_are_host = false;
  std::string our_name;  ///< For our next match, if the host has renamed us.
  /// How many browsers are signed in as the host. Only the host is sent this field and the next.
  std::uint32_t host_browsers = 0;
  bool has_open_link = false;  ///< A link to the host's page has been made, and not used yet.

  friend bool operator==(const ServerStatus&, const ServerStatus&) = default;
};

struct ArenaRow {
  std::uint32_t place = 0;
  std::string name;
  std::string tag;
  std::string person;
  std::uint32_t points = 0;
  std::uint32_t wins = 0;
  std::uint32_t losses = 0;
  std::uint32_t draws = 0;
  bool is_in = false;
  std::optional<Avatar> avatar;

  friend bool operator==(const ArenaRow&, const ArenaRow&) = default;
};

struct ArenaState {
  std::uint32_t number = 0;
  bool over = false;
  GameTerms game;
  std::uint32_t seconds = 0;
  Duration left{};              ///< As of the last message.
  std::optional<Time> ends_at;  ///< While its clock runs.
  std::vector<ArenaRow> rows;   ///< The best 50; for a big screen or the host, the best 300.
  std::uint32_t entrants = 0;
  std::optional<ArenaRow> us;
  std::optional<TakenOut> taken_out;  ///< Until we enter again.

  bool has_us_in() const { return !over && us && us->is_in; }

  friend bool operator==(const ArenaState&, const ArenaState&) = default;
};

/// It has the same numbers as the enum in protocol.proto.
enum class ClassPhase : std::uint8_t { Gathering = 1, Countdown, Playing, Finished };

struct Pupil {
  GuestId id = 0;
  std::string name;
  std::string tag;
  std::optional<Avatar> avatar;

  friend bool operator==(const Pupil&, const Pupil&) = default;
};

/// A class that the host is running.
struct ClassState {
  ClassPhase phase = ClassPhase::Gathering;
  GameTerms game;
  std::uint32_t seconds = 0;  ///< How long its arena lasts.
  Time starts_at;             ///< In the countdown.
  /// The first 300, in the order of their arrival. Only a big screen and the host are told of the
  /// pupils, and only before the start.
  std::vector<Pupil> pupils;
  std::uint32_t pupil_count = 0;

  friend bool operator==(const ClassState&, const ClassState&) = default;
};

struct BoardMatch {
  Summary summary;
  Cards table;  ///< Its last few cards.
  std::optional<Seat> turn;

  friend bool operator==(const BoardMatch&, const BoardMatch&) = default;
};

/// What a big screen shows.
struct Board {
  std::vector<BoardMatch> matches;
  MatchId featured_id = 0;
  std::uint32_t running = 0;
  std::uint32_t people = 0;

  friend bool operator==(const Board&, const Board&) = default;
};

struct ServerInfo {
  std::string name;
  std::string id;
  bool saving = true;  ///< False while the server's disk fails and it plays from memory.
  Duration grace{};
  bool page = false;           ///< Whether it serves the game to browsers.
  std::string public_address;  ///< HOST:PORT for friends, if the host has named one.
  ServerStatus status;
  std::string fingerprint;  ///< Of its key, in short. Known before a password is asked for.

  friend bool operator==(const ServerInfo&, const ServerInfo&) = default;
};

/// Lets a later session come back to a server as the same person. It is sent only to a server that
/// shows this key.
struct Login {
  std::string key;
  std::string token;
  std::string password;

  friend bool operator==(const Login&, const Login&) = default;
};

enum class Status : std::uint8_t {
  Connecting,
  Online,
  Reconnecting,  ///< Trying again by itself; Retry skips the wait.
  Failed,        ///< Only Retry tries again.
};

struct State {
  Status status = Status::Connecting;
  std::optional<Error> error;  ///< Why we are Reconnecting or Failed.
  ServerInfo server;
  std::optional<LobbyPage> lobby;         ///< Kept current after FollowLobby, while in no match.
  std::optional<MatchState> match;        ///< Stays as last seen while the link is down.
  std::optional<ArenaState> arena;        ///< The running arena, or the last one's podium.
  std::optional<Board> board;             ///< Kept current after FollowBoard.
  Login login;                            ///< Empty until we have been Online.
  std::optional<ClassState> class_state;  ///< Stays as last seen while the link is down.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace catfish::client
