#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/fair/record.hpp"
#include "common/wire/lobby_group.hpp"
#include "server/core/match.hpp"
#include "server/core/passwords.hpp"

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
  std::uint32_t wins = 0;
  bool ready = false;

  bool left = false;  ///< Only a finished match keeps a player who left.
};

/// What the creator chose. Rematches keep it.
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

/// The people and the terms, and one match at a time: the first, and then each rematch.
struct Room {
  RoomId id{};
  MatchId match_id = 0;        ///< What clients call it: the id of the coming or the latest match.
  std::optional<Match> match;  ///< None until the first deal.
  BySeat<std::optional<Player>> players;
  std::vector<Client*> spectators;
  Terms terms;
  std::optional<Member> keeper;  ///< A spectator for whom a waiting room stays open.
  std::unique_ptr<Exchange> exchange;
  Time recount_at = kNever;  ///< When viewers are next told the number of spectators.
  std::uint32_t arrivals = 0;
  RateLimiter spectator_chat{std::chrono::seconds(1), 10};

  bool is_waiting() const { return !match; }
  bool is_running() const { return match && !match->outcome; }
  bool is_paused() const { return match && match->paused_at; }
  bool is_over() const { return match && match->outcome; }

  std::optional<Seat> free_seat() const;
  /// The seat that this token still holds.
  std::optional<Seat> seat_of(const std::string& token_hash) const;
  int players_remaining() const;
  int players_connected() const;
  /// Whether a player or the keeper is connected. Other spectators don't keep a room open.
  bool is_attended() const {
    return players_connected() > 0 || (keeper && keeper->client != nullptr);
  }
  /// Where the player now in `seat` will sit for the next deal.
  Seat next_seat(Seat seat) const { return is_over() ? other(seat) : seat; }

  void add_spectator(Client& client);
  void remove_spectator(Client& client);
  /// During an exchange of secrets it cancels that, and neither player stays ready.
  void clear_ready(Seat seat);
  void clear_ready();
  /// When the turn clock lays the card; kNever if none runs.
  Time turn_ends_at() const;
  LobbyGroup lobby_group() const;
  /// The owner is the member who has been here longest, which is the creator until they go.
  bool is_owned_by(const Client& client) const;

  void start_match(MatchId new_id, Deal deal, std::optional<fair::Proof> proof, Time now);
  void end_match(Outcome outcome, UnixTime date);
  /// For a match that is over.
  fair::Record record(const std::string& server_name) const;
};

}  // namespace catfish::server
