#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <vector>

#include "server/arena/entrants.hpp"
#include "server/base/options.hpp"

namespace catfish::server {

/// How long two who have just played each other wait for someone else: while others are playing,
/// and while the only others are away.
inline constexpr WallTime kWaitForThoseWhoPlay = std::chrono::seconds(60);
inline constexpr WallTime kWaitForThoseAway = std::chrono::seconds(10);

enum class Presence : std::uint8_t {
  Away,
  Free,     ///< Connected, and in no match.
  Playing,  ///< In a match of the arena, from its pairing until they have been taken out of it.
};

/// The queue of the free entrants. Whoever has waited longest chooses first, and the wait for their
/// last match counts too, so that the odd one out waits least next time.
class PairingQueue {
 public:
  Presence presence(EntrantId id) const;
  /// Call it again when the points of a free entrant change.
  void set(EntrantId id, Presence presence, std::uint32_t points, WallTime now);
  /// Those who are paired become Playing.
  std::vector<BySeat<EntrantId>> pair_all(const Entrants& entrants, WallTime now);
  /// For someone who was paired in vain. They are paired that much sooner next time.
  void add_to_wait(EntrantId id, WallTime lost);

 private:
  struct Slot {
    Presence presence = Presence::Away;
    std::uint32_t points = 0;
    WallTime free_since{};
    WallTime last_wait{};
  };
  /// When they became free, less their wait for the last match. The earliest is paired first.
  using Turn = std::pair<WallTime, EntrantId>;

  Turn turn_of(EntrantId id) const;
  bool may_meet(const Entrants& entrants, EntrantId one, EntrantId another, WallTime now) const;
  bool leaves_rest_unpaired(const Entrants& entrants, EntrantId one, EntrantId another,
                            WallTime now) const;
  std::optional<EntrantId> best_opponent(const Entrants& entrants, EntrantId id,
                                         WallTime now) const;

  std::vector<Slot> slots_;
  std::set<Turn> by_turn_;
  std::set<std::pair<std::uint32_t, Turn>> by_points_;
  std::size_t playing_ = 0;
};

}  // namespace catfish::server
