#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/fair/record.hpp"
#include "common/game/strategy.hpp"
#include "common/wire/lobby_group.hpp"
#include "server/core/guests.hpp"
#include "server/core/match.hpp"
#include "server/core/passwords.hpp"
#include "server/core/persons.hpp"

namespace catfish::server {

/// The id of the room's first match.
enum class RoomId : std::uint64_t {};

/// Someone whose place is held while they have no connection.
struct Member {
  std::string token_hash;
  Client* client = nullptr;
  Time away_since;
  std::uint32_t arrival = 0;  ///< Lower for whoever came into the room earlier.
};

struct Player : Member {
  std::string name;
  std::string commitment;  ///< To a secret for the next deal; empty if they add none.
  /// These four are set when they sit down. Only `guest` may change, at a resume or a restart.
  GuestId guest = 0;
  ShortId person;
  ShortId device;
  v1::Role role = v1::ROLE_UNSPECIFIED;

  std::uint32_t wins = 0;
  std::uint8_t tag_length = 0;  ///< 0 unless they have met a namesake.
  bool ready = false;

  bool left = false;  ///< Only a finished match keeps a player who left.
  Coat coat = Coat::Ginger;
  std::optional<Level> level;  ///< Set for a cat that the server runs. It has no token or client.
  /// The features of their latest connection that matter while they are away.
  bool knows_pause = false;
  bool knows_change_game = false;

  void attach(Client& connection);
  Identity identity() const { return {{name, person.bytes()}, device.bytes(), role}; }
  bool is_cat() const { return level.has_value(); }
  bool is_present() const { return is_cat() ? !left : client != nullptr; }
  /// Whether their token leads back to this seat.
  bool holds_seat() const { return !is_cat() && !left; }
};

/// What the creator chose. Rematches keep it, unless the owner changes the game.
struct Terms {
  Rules rules;
  std::optional<Deal> preset;
  std::uint32_t turn_seconds = 0;
  PasswordHash lock;
};

/// A deal that waits for the players' secrets.
struct Exchange {
  fair::Proof proof;
  Time expires_at;
};

/// What a room has besides if the arena paired its players.
struct ArenaPart {
  std::uint32_t number = 0;
  Time since;               ///< When the wait for Ready began, or the result was shown.
  BySeat<bool> has_played;  ///< Has laid a card themselves.
};

/// The people and the terms, and one match at a time: the first, and then each rematch.
struct Room {
  RoomId id{};
  MatchId match_id = 0;        ///< What clients call it: the id of the coming or the latest match.
  std::optional<Match> match;  ///< None until the first deal.
  BySeat<std::optional<Player>> players;
  std::vector<Client*> spectators;
  Terms terms;
  std::unique_ptr<Terms> next_terms;  ///< For the rematch, if the game was changed after the end.
  std::optional<Member> keeper;       ///< A spectator for whom a waiting room stays open.
  std::unique_ptr<Exchange> exchange;
  std::unique_ptr<ArenaPart> arena;
  Time recount_at = kNever;  ///< When viewers are next told the number of spectators.
  std::uint32_t arrivals = 0;
  std::uint32_t game_changes = 0;
  /// Follows the host's setting within a few turns of the loop. See go_on_or_show().
  bool host_pause = false;
  bool is_counted_as_running = false;  ///< By the RoomRegistry.
  RateLimiter spectator_chat{std::chrono::seconds(1), 10};

  bool is_waiting() const { return !match; }
  bool is_running() const { return match && !match->outcome; }
  bool is_paused() const { return is_running() && (match->paused_at || host_pause); }
  bool is_over() const { return match && match->outcome; }
  bool is_in_agreed_pause() const { return match && match->agreed_pause; }
  bool holds_plays() const { return host_pause || is_in_agreed_pause(); }
  /// Whether a deal can still come: the first, or that of a rematch.
  bool awaits_deal() const {
    return is_waiting() || (is_over() && !arena && players_remaining() == 2);
  }
  const Terms& coming_terms() const { return next_terms ? *next_terms : terms; }

  std::optional<Seat> free_seat() const;
  /// The seat that this token still holds.
  std::optional<Seat> seat_of(const std::string& token_hash) const;
  int players_remaining() const;
  /// People only: a cat keeps no room open and no match running.
  int players_connected() const;
  /// Whether every seated player is connected, or is a cat.
  bool all_are_present() const;
  bool has_cat() const {
    return (players.first && players.first->is_cat()) ||
           (players.second && players.second->is_cat());
  }
  bool is_ready(Seat seat) const;
  /// Whether every player and spectator has the feature "change_game".
  bool all_know_change_game() const;
  /// Whether a player or the keeper is connected. Other spectators don't keep a room open.
  bool is_attended() const {
    return players_connected() > 0 || (keeper && keeper->client != nullptr);
  }
  /// Where the player now in `seat` will sit for the next deal.
  Seat next_seat(Seat seat) const { return is_over() ? other(seat) : seat; }

  /// Visits the client of each connected player, and then of each spectator.
  template <typename Visit>
  void for_each_viewer(Visit&& visit) const {
    for (const Seat seat : kSeats) {
      if (players[seat] && players[seat]->client != nullptr) visit(*players[seat]->client);
    }
    for (Client* spectator : spectators) visit(*spectator);
  }

  void add_spectator(Client& client);
  void remove_spectator(Client& client);
  /// During an exchange of secrets it cancels that, and neither player stays ready.
  void clear_ready(Seat seat);
  void clear_ready();
  /// When the turn clock lays the card; kNever if none runs.
  Time turn_ends_at() const;
  /// How long an absent player's seat is held, on a server that holds it for `usual`.
  Duration grace(Duration usual) const;
  LobbyGroup lobby_group() const;
  /// The owner is the member who has been here longest, which is the creator until they go.
  /// Nobody owns a room of the arena.
  bool is_owned_by(const Client& client) const;

  void start_match(MatchId new_id, Deal deal, std::optional<fair::Proof> proof, Time now);
  void end_match(Outcome outcome, UnixTime date);
  /// For a match that is over.
  fair::Record record(const std::string& server_name) const;
};

}  // namespace catfish::server
