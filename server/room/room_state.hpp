#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/fair/proof.hpp"
#include "common/game/strategy.hpp"
#include "common/wire/features.hpp"
#include "server/base/score.hpp"
#include "server/people/person.hpp"
#include "server/room/inputs.hpp"
#include "server/room/pause.hpp"
#include "server/room/terms.hpp"

namespace catfish::server {

/// Someone whose token holds their place while they have no connection.
struct Member {
  TokenHash token;
  std::optional<ConnectionId> connection;
  Time away_since;
  std::uint32_t arrival = 0;  ///< Lower for whoever came into the room earlier.
};

/// Someone who has a seat, or waits for one in the queue.
struct Player : Member {
  Person person;
  std::string next_name;   ///< From the host, for the next deal. Empty if there is none.
  std::string commitment;  ///< To a secret for the next deal; empty if they add none.
  /// Set if they asked to play anyone: the match, if any, that they must not be moved to.
  std::optional<MatchId> anyone_but;
  MatchId passed_over_in = 0;  ///< The match for which they missed their last turn, if they did.
  Features features;           ///< Of their latest connection.
  std::uint32_t wins = 0;
  std::uint32_t wins_in_a_row = 0;  ///< Since they sat down, against anyone.
  std::uint32_t seated = 0;         ///< Lower for whoever sat down earlier.
  Avatar avatar = Avatar::Ginger;
  std::optional<Level> level;  ///< Set for a computer player, which has no token or connection.
  bool ready = false;
  bool left = false;  ///< Only a finished match keeps a player who left.
  bool is_host = false;
  bool from_queue = false;   ///< The queue gave or left them a seat, and they were not ready since.
  bool is_expected = false;  ///< In the queue, and away only because the server was down.

  bool is_computer() const { return level.has_value(); }
  bool is_present() const { return is_computer() ? !left : connection.has_value(); }
  /// Whether their token leads back to this seat.
  bool holds_seat() const { return !is_computer() && !left; }
  void connect(const Visitor& visitor);
  /// They must be connected.
  Visitor as_visitor() const { return {*connection, token, person, features, avatar, is_host}; }
};

struct Spectator {
  TokenHash token;
  Features features;
  Person person;
  bool is_host = false;
};

/// One person's results in a room.
struct RoomScore {
  Person person;
  std::optional<Level> level;  ///< As in Player.
  Score results;

  bool is_of(const Person& one, std::optional<Level> its_level = {}) const {
    return level == its_level && person.is_same_as(one);
  }
};

/// A spectator's request for the seat of a player who is away.
struct Claim {
  Visitor claimant;
  Seat seat = Seat::First;
  std::uint32_t code = 0;
  bool is_declined = false;  ///< It is kept, so that the claimant is told and can't ask again.
};

/// Why the server lays a player's cards for them.
enum class AutoPlay : std::uint8_t {
  Off,
  Nudged,
  OutOfTime,
  Absent,  ///< They are away through no fault of their own, so a computer player stands in.
};

/// How a player has taken part in the present match.
struct Attendance {
  AutoPlay auto_play = AutoPlay::Off;
  std::uint8_t timeouts_in_a_row = 0;
  bool has_played = false;  ///< Has laid a card themselves.
  bool was_away = false;
  bool has_reconnected = false;  ///< Since they last laid a card themselves.
  /// Their connection ended while the match was running, and not because the server stopped.
  bool has_dropped_out = false;
};

inline constexpr Duration kLongestComputerTurn{850};

/// One deal, from its first card to its result.
struct Match {
  Game game;
  std::optional<Outcome> outcome;  ///< The game's, or that of a match that ended early.
  Time turn_began_at;              ///< Or when the pause ended.
  BySeat<Attendance> attendance;
  UnixTime ended_at = 0;
  std::optional<fair::Proof> proof;  ///< None for a preset deal.
};

/// A deal that waits for the players' secrets.
struct Exchange {
  fair::Proof proof;
  Time expires_at;

  bool lacks_secret(Seat seat) const {
    return !proof.transcript.commitments.players[seat].empty() &&
           proof.secrets.players[seat].empty();
  }
};

/// The people and the terms, and one match at a time: the first, and then each rematch.
/// Only a Room changes it. Everything else reads it.
struct RoomState {
  RoomId id{};
  MatchId match_id = 0;  ///< What clients call it: the id of the coming or the latest match.
  Terms terms;
  std::unique_ptr<GameTerms> next_game;  ///< For the rematch, if the owner changed the game.
  std::optional<Match> match;            ///< None until the first deal.
  std::unique_ptr<Exchange> exchange;
  std::unique_ptr<Claim> claim;
  Pause pause;
  BySeat<std::optional<Player>> players;
  std::map<ConnectionId, Spectator> spectators;
  /// Spectators who had a seat. A waiting room stays open for them, and one may be its owner.
  std::vector<Member> stood_up;
  /// The next person first. Those who are connected are among the spectators too.
  std::vector<Player> queue;
  std::vector<RoomScore> scores;
  std::vector<MatchId> earlier_ids;  ///< Of the latest matches between the first and this one.
  /// When the seats change, or someone who is not ready is passed over.
  Time queue_moves_at = kNever;
  /// When the present wait began: for Ready, for the end of a pause, or to leave the result.
  Time waiting_since;
  /// A computer player waits this long, so that a person can follow its move.
  Duration computer_turn = kLongestComputerTurn;
  Time recount_at = kNever;  ///< When viewers are next told the number of spectators.
  RateLimiter spectators_chat = limits::kSpectatorsChat;
  std::uint32_t arrivals = 0;
  std::uint32_t game_changes = 0;
  bool arena_is_over = false;  ///< It ended before this match did.

  bool is_waiting() const { return !match; }
  bool is_running() const { return match && !match->outcome; }
  bool is_paused() const { return is_running() && pause.is_on(); }
  bool is_over() const { return match && match->outcome; }
  /// Whether a deal can still come: the first, or that of a rematch.
  bool awaits_deal() const {
    return is_waiting() || (is_over() && !terms.is_single_match && players_remaining() == 2);
  }
  const GameTerms& coming_game() const { return next_game ? *next_game : terms.game; }
  /// Where the player now in `seat` will sit for the next deal.
  Seat next_seat(Seat seat) const { return is_over() ? other(seat) : seat; }

  std::optional<Seat> free_seat() const;
  /// A free seat that is not kept for someone in the queue.
  std::optional<Seat> open_seat() const { return has_someone_next() ? std::nullopt : free_seat(); }
  /// In a finished match: the seat of a player who has left, if a spectator may take it.
  std::optional<Seat> seat_to_refill() const;
  bool has_seat_for_anyone() const { return open_seat() || seat_to_refill(); }
  /// In a running match: the seat of the absent player who has this name.
  std::optional<Seat> seat_to_claim(const std::string& name) const;
  /// Whether there is a claim whose claimant is still here, and whose player is still away.
  bool has_current_claim() const;
  /// The seat that this token still holds.
  std::optional<Seat> seat_of(const TokenHash& token) const;
  std::optional<Seat> seat_of(ConnectionId connection) const;
  /// Null unless this token has a place in the queue.
  const Player* queued(const TokenHash& token) const;
  Player* queued(const TokenHash& token);
  /// Null unless this token holds a seat, or a place in the queue.
  const Player* place_holder(const TokenHash& token) const;
  /// How many in the queue are connected.
  std::size_t people_waiting() const;
  bool expects_someone_back() const { return std::ranges::any_of(queue, &Player::is_expected); }
  bool has_someone_next() const { return people_waiting() > 0 || expects_someone_back(); }
  int players_remaining() const;
  /// People only: a computer player keeps no room open and no match running.
  int players_connected() const;
  bool all_are_present() const;
  bool has_computer_player() const;
  bool is_ready(Seat seat) const;
  /// Whether a player, or someone who stood up, is connected. Between matches the queue counts too.
  bool is_attended() const;
  /// The owner is the member who has been here longest, which is the creator until they go.
  /// Someone in the queue counts only while connected, since their place is kept for so long.
  bool is_owned_by(ConnectionId connection) const;
  /// Whether every player and spectator has these.
  bool all_have(Features needed) const;
  /// Whether a client with these features can follow the room in which its token holds a place.
  bool can_resume(const TokenHash& token, Features features) const;
  /// For whoever takes this seat: the avatar that they want, unless the opponent has it.
  Avatar avatar_for(Seat seat, std::optional<Avatar> wanted) const;

  /// When the turn clock lays the card; kNever if none runs.
  Time turn_ends_at() const;
  /// When this absent player's seat is no longer held; kNever if nothing counts down.
  Time grace_ends_at(Seat seat) const;
  /// Whether this Play would be accepted.
  bool accepts(ConnectionId connection, std::uint32_t move_number, std::uint32_t choice) const;

  /// Visits the connection of each player who has one, and then of each spectator.
  template <typename Visit>
  void for_each_viewer(Visit&& visit) const {
    for (const Seat seat : kSeats) {
      if (players[seat] && players[seat]->connection) visit(*players[seat]->connection);
    }
    for (const auto& [connection, spectator] : spectators) visit(connection);
  }
  /// Visits each person who holds a seat, and then each in the queue.
  template <typename Visit>
  void for_each_place_holder(Visit&& visit) const {
    for (const Seat seat : kSeats) {
      if (players[seat] && players[seat]->holds_seat()) visit(*players[seat]);
    }
    for (const Player& one : queue) visit(one);
  }
};

}  // namespace catfish::server
