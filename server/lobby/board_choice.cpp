#include "server/lobby/board_choice.hpp"

#include <algorithm>
#include <cmath>

namespace catfish::server {
namespace {

constexpr std::size_t kCandidatesSearched = 128;

}  // namespace

std::optional<MatchActivity> activity_of(const RoomState* room) {
  if (room == nullptr || !room->is_running() || room->terms.lock.is_locked()) return std::nullopt;
  const Game& game = room->match->game;
  const auto cards = [&](Seat seat) -> double {
    return game.rules().baskets ? game.basket_size(seat) : game.hand_size(seat);
  };
  const auto deck = static_cast<double>(game.deal().first.size() + game.deal().second.size());
  return MatchActivity{
      .pair = room->id,
      .lead = std::abs(cards(Seat::First) - cards(Seat::Second)) / deck,
      .moved_at = room->is_paused() ? std::nullopt : std::optional(room->match->turn_began_at)};
}

void BoardChoice::update(const std::set<MatchId>& candidates, const GetActivity& get_activity,
                         Time now) {
  for (auto next = tiles_.begin(); next != tiles_.end();) {
    const std::optional<MatchActivity> activity = get_activity(next->first);
    if (activity) next->second.activity = *activity;
    next = activity ? std::next(next) : tiles_.erase(next);
  }
  add_new_matches(candidates, get_activity, now);
  choose_featured(now);
}

std::vector<MatchId> BoardChoice::shown() const {
  std::vector<MatchId> ids;
  ids.reserve(tiles_.size());
  for (const auto& [id, tile] : tiles_) ids.push_back(id);
  return ids;
}

void BoardChoice::add_new_matches(const std::set<MatchId>& candidates,
                                  const GetActivity& get_activity, Time now) {
  auto next = candidates.upper_bound(searched_to_);
  for (auto left = std::min(candidates.size(), kCandidatesSearched); left > 0; --left, ++next) {
    if (next == candidates.end()) next = candidates.begin();
    if (const auto activity = tiles_.contains(*next) ? std::nullopt : get_activity(*next)) {
      if (!free_a_tile(now)) return;
      tiles_.emplace(*next, Tile{*activity, now});
    }
    searched_to_ = *next;
  }
}

bool BoardChoice::free_a_tile(Time now) {
  if (tiles_.size() < kMatchesOnBoard) return true;
  const auto oldest = std::ranges::min_element(tiles_, {}, [this](const auto& entry) {
    return entry.first == featured_ ? kNever : entry.second.shown_since;
  });
  if (now - oldest->second.shown_since < kBoardRotatesEvery) return false;
  tiles_.erase(oldest);
  return true;
}

void BoardChoice::choose_featured(Time now) {
  const auto current = tiles_.find(featured_);
  const bool is_shown = current != tiles_.end();
  if (is_shown && current->second.is_moving(now) && now - featured_since_ < kFeaturedFor) return;
  std::optional<MatchId> next = closest_due(now);
  if (!next) {
    due_.clear();
    for (const auto& [id, tile] : tiles_) due_.insert(tile.activity.pair);
    due_.erase(featured_pair_);
    next = closest_due(now);
  }
  if (!next && is_shown) return;
  if (tiles_.empty()) {
    featured_ = 0;
    return;
  }
  // With no `next`, take the match that moved last. Only the last pair's rematch can be moving.
  const auto latest = std::ranges::max_element(
      tiles_, {}, [](const auto& entry) { return entry.second.activity.moved_at; });
  featured_ = next.value_or(latest->first);
  featured_pair_ = tiles_.at(featured_).activity.pair;
  featured_since_ = now;
  due_.erase(featured_pair_);
}

std::optional<MatchId> BoardChoice::closest_due(Time now) const {
  std::optional<MatchId> closest;
  for (const auto& [id, tile] : tiles_) {
    if (!tile.is_moving(now) || !due_.contains(tile.activity.pair)) continue;
    if (!closest || tile.activity.lead < tiles_.at(*closest).activity.lead) closest = id;
  }
  return closest;
}

}  // namespace catfish::server
