#include "server/core/backlog.hpp"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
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

/// Moves the results, values and reset of `from` to the end of those of `to`.
void move_results(Changes& from, Changes& to) {
  if (const auto reset_after = std::exchange(from.reset_standings_after, {})) {
    to.reset_standings_after = to.finished.size() + *reset_after;
  }
  std::ranges::move(from.finished, std::back_inserter(to.finished));
  from.finished.clear();
  for (auto& [key, value] : from.values) to.values[key] = std::move(value);
  from.values.clear();
}

/// Moves the results, values and reset of `from` to a new entry of `earlier`.
void add_entry(Backlog& backlog, std::int64_t key, Changes& from) {
  for (const FinishedMatch& result : from.finished) {
    backlog.entry_of_result[result.record.match_id] = key;
  }
  move_results(from, backlog.earlier[key]);
}

void add_newest_entry(Backlog& backlog, Changes& from) {
  add_entry(backlog, backlog.earlier.empty() ? 0 : backlog.earlier.rbegin()->first + 1, from);
}

/// Values and a reset that were queued with a dropped result are kept, and written with the next.
std::size_t drop_oldest_results(Backlog& backlog) {
  std::size_t dropped = 0;
  while (backlog.entry_of_result.size() > kLongestBacklog) {
    Changes& oldest = backlog.earlier.begin()->second;
    if (oldest.finished.empty()) {
      Changes& next = std::next(backlog.earlier.begin())->second;
      move_results(next, oldest);
      next = std::move(oldest);
      backlog.earlier.erase(backlog.earlier.begin());
      continue;
    }
    backlog.entry_of_result.erase(oldest.finished.front().record.match_id);
    oldest.finished.erase(oldest.finished.begin());
    if (oldest.reset_standings_after > 0U) --*oldest.reset_standings_after;
    ++dropped;
  }
  return dropped;
}

std::size_t drop_oldest_archived(Backlog& backlog, RoomId unwritten_from) {
  std::size_t dropped = 0;
  while (backlog.archived.size() > kLongestBacklog) {
    const RoomId oldest = backlog.archived.extract(backlog.archived.begin()).value();
    if (oldest >= unwritten_from) dropped += backlog.latest.rooms.erase(oldest);
  }
  return dropped;
}

const FinishedMatch* find_in(const Changes& changes, MatchId id) {
  for (const FinishedMatch& result : changes.finished) {
    if (result.record.match_id == id) return &result;
  }
  return nullptr;
}

}  // namespace

void end_turn(Backlog& backlog) {
  Changes& latest = backlog.latest;
  if (latest.finished.empty()) return;
  if (!latest.values.empty() || latest.reset_standings_after) {
    return add_newest_entry(backlog, latest);
  }
  for (FinishedMatch& result : std::exchange(latest.finished, {})) {
    Changes alone;
    alone.finished.push_back(std::move(result));
    add_newest_entry(backlog, alone);
  }
}

const FinishedMatch* find_result(const Backlog& backlog, MatchId id) {
  const auto entry = backlog.entry_of_result.find(id);
  const bool is_earlier = entry != backlog.entry_of_result.end();
  return find_in(is_earlier ? backlog.earlier.at(entry->second) : backlog.latest, id);
}

void bound_backlog(Backlog& backlog, RoomId unwritten_from, Losses& losses) {
  losses.results += drop_oldest_results(backlog);
  losses.places += drop_first(backlog.latest.members, 4 * kLongestBacklog);
  losses.places += drop_oldest_archived(backlog, unwritten_from);
}

Changes take_slice(Backlog& backlog, std::size_t size) {
  Changes& latest = backlog.latest;
  Changes slice{.next_id = std::exchange(latest.next_id, {}),
                .prune_at = std::exchange(latest.prune_at, {})};
  move_first(latest.members, slice.members, size);
  move_first(latest.rooms, slice.rooms, size);
  while (!backlog.earlier.empty() && slice.finished.size() < size) {
    move_results(backlog.earlier.extract(backlog.earlier.begin()).mapped(), slice);
  }
  for (const FinishedMatch& result : slice.finished) {
    backlog.entry_of_result.erase(result.record.match_id);
  }
  if (backlog.earlier.empty() && latest.members.empty() && latest.rooms.empty()) {
    move_results(latest, slice);
  }
  return slice;
}

void put_back(Backlog& backlog, Changes slice) {
  backlog.latest.members.merge(slice.members);
  backlog.latest.rooms.merge(slice.rooms);
  backlog.latest.next_id = slice.next_id;
  backlog.latest.prune_at = slice.prune_at;
  if (!slice.finished.empty() || !slice.values.empty() || slice.reset_standings_after) {
    add_entry(backlog, backlog.earlier.empty() ? 0 : backlog.earlier.begin()->first - 1, slice);
  }
}

std::string describe_unsaved(Backlog backlog) {
  std::set<MatchId> results;
  std::set<MatchId> states;
  for (const Progress& progress : backlog.latest.progress) states.insert(progress.match_id);
  const Changes all = take_slice(backlog, SIZE_MAX);
  for (const auto& [id, row] : all.rooms) {
    states.insert(row ? row->match_id : static_cast<MatchId>(id));
  }
  for (const FinishedMatch& finished : all.finished) {
    results.insert(finished.record.match_id);
    states.erase(finished.record.match_id);
  }
  std::vector<std::string> parts;
  if (!results.empty()) parts.push_back("the result of " + name_matches(results));
  if (!states.empty()) parts.push_back("the latest state of " + name_matches(states));
  if (!all.members.empty()) {
    parts.push_back(fmt::format("{} places of spectators and past players", all.members.size()));
  }
  if (!all.values.empty()) parts.emplace_back("the latest changes to the controls and the arena");
  if (all.reset_standings_after) parts.emplace_back("the reset of the standings");
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string describe(const Losses& losses) {
  return fmt::format(
      "{} results and {} places of absent people were lost, as too many were waiting",
      losses.results, losses.places);
}

}  // namespace catfish::server
