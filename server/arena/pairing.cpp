#include "server/arena/pairing.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "server/results/counting.hpp"

namespace catfish::server {
namespace {

constexpr int kNeighboursEachWay = 16;

bool have_just_met(const Entrants& entrants, EntrantId one, EntrantId another) {
  return (entrants[one].last_seat && entrants[one].last_opponent == another) ||
         (entrants[another].last_seat && entrants[another].last_opponent == one);
}

/// Higher for whoever is more due to have the first seat.
std::pair<int, std::int32_t> first_seat_priority(const Entrant& entrant) {
  const int by_last_seat = entrant.last_seat == Seat::First ? -1 : 1;
  return {entrant.last_seat ? by_last_seat : 0, -entrant.seat_balance};
}

/// That one of them must keep their seat weighs more than a point between them, and less than two.
std::int64_t pairing_cost(const Entrant& one, const Entrant& another) {
  const bool had_same_seat = one.last_seat && one.last_seat == another.last_seat;
  return 2 * std::abs(std::int64_t{one.points()} - another.points()) + (had_same_seat ? 3 : 0);
}

}  // namespace

Presence PairingQueue::presence(EntrantId id) const {
  return id < slots_.size() ? slots_[id].presence : Presence::Away;
}

void PairingQueue::set(EntrantId id, Presence presence, std::uint32_t points, WallTime now) {
  if (id >= slots_.size()) slots_.resize(id + 1);
  Slot& slot = slots_[id];
  if (slot.presence == Presence::Playing) --playing_;
  if (slot.presence == Presence::Free) {
    by_turn_.erase(turn_of(id));
    by_points_.erase({slot.points, turn_of(id)});
    if (presence == Presence::Playing) slot.last_wait = now - slot.free_since;
  } else {
    slot.free_since = now;
  }
  slot.presence = presence;
  slot.points = points;
  if (presence == Presence::Playing) ++playing_;
  if (presence == Presence::Free) {
    by_turn_.insert(turn_of(id));
    by_points_.emplace(points, turn_of(id));
  }
}

void PairingQueue::add_to_wait(EntrantId id, WallTime lost) {
  if (presence(id) == Presence::Playing) slots_[id].last_wait += lost;
}

std::vector<BySeat<EntrantId>> PairingQueue::pair_all(const Entrants& entrants, WallTime now) {
  std::vector<BySeat<EntrantId>> pairs;
  const std::vector<Turn> choosers(by_turn_.begin(), by_turn_.end());
  for (const auto& [since, chooser] : choosers) {
    if (presence(chooser) != Presence::Free) continue;
    const std::optional<EntrantId> chosen = best_opponent(entrants, chooser, now);
    if (!chosen) continue;
    BySeat<EntrantId> pair{chooser, *chosen};
    if (first_seat_priority(entrants[*chosen]) > first_seat_priority(entrants[chooser])) {
      std::swap(pair.first, pair.second);
    }
    for (const Seat seat : kSeats) set(pair[seat], Presence::Playing, 0, now);
    pairs.push_back(pair);
  }
  return pairs;
}

PairingQueue::Turn PairingQueue::turn_of(EntrantId id) const {
  return {slots_[id].free_since - slots_[id].last_wait, id};
}

bool PairingQueue::may_meet(const Entrants& entrants, EntrantId one, EntrantId another,
                            WallTime now) const {
  if (!are_rivals(entrants[one].person, entrants[another].person)) return false;
  if (!have_just_met(entrants, one, another)) return true;
  const WallTime waited = now - std::max(slots_[one].free_since, slots_[another].free_since);
  if (playing_ > 0) return waited >= kWaitForThoseWhoPlay;
  return entrants.count_in() <= 2 || waited >= kWaitForThoseAway;
}

bool PairingQueue::leaves_rest_unpaired(const Entrants& entrants, EntrantId one, EntrantId another,
                                        WallTime now) const {
  if (by_turn_.size() != 4) return false;
  std::vector<EntrantId> rest;
  for (const auto& [since, id] : by_turn_) {
    if (id != one && id != another) rest.push_back(id);
  }
  return !may_meet(entrants, rest.front(), rest.back(), now);
}

std::optional<EntrantId> PairingQueue::best_opponent(const Entrants& entrants, EntrantId id,
                                                     WallTime now) const {
  auto next = by_points_.find({slots_[id].points, turn_of(id)});
  int left = kNeighboursEachWay + 1;
  for (int back = 0; back < kNeighboursEachWay && next != by_points_.begin(); ++back, ++left) {
    --next;
  }
  std::optional<std::tuple<bool, bool, std::int64_t, Turn>> best;
  for (; left > 0 && next != by_points_.end(); --left, ++next) {
    const EntrantId near = next->second.second;
    if (near == id || !may_meet(entrants, id, near, now)) continue;
    const std::tuple fit(have_just_met(entrants, id, near),
                         leaves_rest_unpaired(entrants, id, near, now),
                         pairing_cost(entrants[id], entrants[near]), next->second);
    if (!best || fit < *best) best = fit;
  }
  return best ? std::optional(std::get<Turn>(*best).second) : std::nullopt;
}

}  // namespace catfish::server
