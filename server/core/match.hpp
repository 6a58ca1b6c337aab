#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/fair/record.hpp"
#include "common/game/game.hpp"
#include "server/core/passwords.hpp"

namespace catfish::server {

/// Names a match and all its rematches. It is the id of the first.
enum class RoomId : std::uint64_t {};

/// Someone whose place is held while they have no connection.
struct Member {
  std::string token_hash;
  Client* client = nullptr;
  Time away_since;
};

struct Player : Member {
  std::string name;
  std::string commitment;  ///< To a secret for the next deal; empty if they add none.
  std::uint32_t wins = 0;
  bool ready = false;
  bool used_free_ready = false;  ///< One Ready a deal is outside the rate limit.
  bool left = false;             ///< Only a finished match keeps a player who left.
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

/// The state of one match, and then of each rematch in turn.
struct Match {
  MatchId id = 0;
  std::optional<Game> game;        ///< From the deal on.
  std::optional<Outcome> outcome;  ///< The game's, or that of a match cut short.
  BySeat<std::optional<Player>> players;
  std::vector<Client*> spectators;
  Time turn_ends_at = kNever;
  std::optional<UnixTime> paused_at;
  Terms terms;

  RoomId room{};
  std::optional<Member> keeper;  ///< A spectator for whom a waiting match stays open.
  std::unique_ptr<Exchange> exchange;
  std::optional<fair::Proof> proof;
  UnixTime ended_at = 0;
  Time recount_at = kNever;  ///< When viewers are next told the number of spectators.
  RateLimiter spectator_chat{std::chrono::seconds(1), 10};

  bool is_waiting() const { return !game; }
  bool is_running() const { return game && !outcome; }
  bool is_over() const { return outcome.has_value(); }

  std::optional<Seat> free_seat() const;
  /// The seat that this token still holds.
  std::optional<Seat> seat_of(const std::string& token_hash) const;
  /// Those who have not left.
  int players_remaining() const;
  int players_connected() const;
  /// Where the player now in `seat` will sit for the next deal.
  Seat next_seat(Seat seat) const { return is_over() ? other(seat) : seat; }

  void add_spectator(Client& client);
  void remove_spectator(Client& client);
  /// Also calls off an exchange, which takes the other player's readiness with it.
  void clear_ready(Seat seat);
  void clear_ready();
  void restart_turn_clock(Time now);

  void start(MatchId new_id, Deal deal, std::optional<fair::Proof> new_proof, Time now);
  void end(Outcome result, UnixTime date);
  /// For a match that is over.
  fair::Record record(const std::string& server_name) const;
};

}  // namespace catfish::server
