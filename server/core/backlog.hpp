#pragma once

#include <map>
#include <set>
#include <string>

#include "server/core/store.hpp"

/// The changes that wait in memory while the store fails.
namespace catfish::server {

/// What was dropped from a backlog for good.
struct Losses {
  std::size_t results = 0;
  std::size_t places = 0;  ///< Archived rooms and members: ways back for those who are away.

  bool any() const { return results + places > 0; }
};

struct Backlog {
  /// Results of earlier turns of the loop, oldest first, each with the values that were set up to
  /// its turn. No slice splits an entry, so a value never gets ahead of the result that caused it.
  std::map<std::int64_t, Changes> earlier;
  Changes latest;
  /// The key in `earlier` of each result. A walk through a full backlog would stall the loop.
  std::map<MatchId, std::int64_t> entry_of_result;
  /// The archived rooms in `latest`, for the same reason.
  std::set<RoomId> archived;

  std::size_t rows() const {
    return earlier.size() + latest.members.size() + latest.rooms.size() + latest.finished.size();
  }
};

/// Ends a turn of the loop in which not everything was written.
void end_turn(Backlog& backlog);
const FinishedMatch* find_result(const Backlog& backlog, MatchId id);

/// Drops the oldest results, members and archived rooms, which could grow without end. Rooms below
/// `unwritten_from` have an older row in the store, which must not come back, so they stay.
void bound_backlog(Backlog& backlog, RoomId unwritten_from, Losses& losses);

/// Takes about `size` rows out of the backlog. A result comes after its room, so that a crash
/// between two slices can't bring back a match that has been counted.
Changes take_slice(Backlog& backlog, std::size_t size);
void put_back(Backlog& backlog, Changes slice);

/// Such as "the results of matches 3, 4; the latest state of match 5". Empty if there is nothing.
std::string describe_unsaved(Backlog backlog);
std::string describe(const Losses& losses);

}  // namespace catfish::server
