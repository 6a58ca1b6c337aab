#include "server/core/backlog.hpp"

#include <spdlog/fmt/fmt.h>

#include <set>
#include <vector>

namespace catfish::server {
namespace {

constexpr std::size_t kLongestBacklog = 10'000;
constexpr std::size_t kMatchesNamed = 20;

template <typename Map>
void move_first(Map& from, Map& to, std::size_t& most) {
  for (; most > 0 && !from.empty(); --most) to.insert(from.extract(from.begin()));
}

template <typename Map>
std::size_t drop_first(Map& map, std::size_t kept) {
  std::size_t dropped = 0;
  for (; map.size() > kept; ++dropped) map.erase(map.begin());
  return dropped;
}

std::string name_matches(const std::set<MatchId>& ids) {
  std::string text = ids.size() == 1 ? "match" : "matches";
  std::size_t named = 0;
  for (const MatchId id : ids) {
    if (named == kMatchesNamed) return fmt::format("{} and {} more", text, ids.size() - named);
    text += (named++ == 0 ? " " : ", ") + std::to_string(id);
  }
  return text;
}

}  // namespace

void bound_backlog(Changes& backlog, RoomId unwritten_from, Losses& losses) {
  losses.results += drop_first(backlog.finished, kLongestBacklog);
  losses.places += drop_first(backlog.members, 4 * kLongestBacklog);
  if (backlog.rooms.size() <= kLongestBacklog) return;
  std::size_t archived = 0;
  for (auto next = backlog.rooms.end(); next != backlog.rooms.begin();) {
    const auto& [room_id, row] = *--next;
    if (room_id < unwritten_from) break;
    if (!row || !row->archived_until || ++archived <= kLongestBacklog) continue;
    next = backlog.rooms.erase(next);
    ++losses.places;
  }
}

Changes take_slice(Changes& backlog, std::size_t size) {
  Changes slice{.next_id = std::exchange(backlog.next_id, {}),
                .prune_at = std::exchange(backlog.prune_at, {})};
  move_first(backlog.members, slice.members, size);
  move_first(backlog.rooms, slice.rooms, size);
  move_first(backlog.finished, slice.finished, size);
  return slice;
}

void put_back(Changes& backlog, Changes slice) {
  backlog.members.merge(slice.members);
  backlog.rooms.merge(slice.rooms);
  backlog.finished.merge(slice.finished);
  backlog.next_id = slice.next_id;
  backlog.prune_at = slice.prune_at;
}

std::string describe_unsaved(const Changes& backlog) {
  std::set<MatchId> results;
  std::set<MatchId> states;
  for (const Progress& progress : backlog.progress) states.insert(progress.match_id);
  for (const auto& [id, row] : backlog.rooms) {
    states.insert(row ? row->match_id : static_cast<MatchId>(id));
  }
  for (const auto& [id, finished] : backlog.finished) {
    results.insert(id);
    states.erase(id);
  }
  std::vector<std::string> parts;
  if (!results.empty()) parts.push_back("the result of " + name_matches(results));
  if (!states.empty()) parts.push_back("the latest state of " + name_matches(states));
  if (!backlog.members.empty()) {
    parts.push_back(
        fmt::format("{} places of spectators and past players", backlog.members.size()));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string describe(const Losses& losses) {
  return fmt::format(
      "{} results and {} places of absent people were lost, as too many were waiting",
      losses.results, losses.places);
}

}  // namespace catfish::server
