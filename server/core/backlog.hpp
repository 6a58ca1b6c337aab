#pragma once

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

/// Drops the oldest of what no connection limits. Rooms below `unwritten_from` have an older row in
/// the store, which must not come back, so they stay.
void bound_backlog(Changes& backlog, RoomId unwritten_from, Losses& losses);

/// Takes up to `size` rows out of the backlog. A result comes after its room, so that a crash
/// between two slices can't bring back a match that has been counted.
Changes take_slice(Changes& backlog, std::size_t size);
void put_back(Changes& backlog, Changes slice);
inline std::size_t rows_in(const Changes& backlog) {
  return backlog.members.size() + backlog.rooms.size() + backlog.finished.size();
}

/// Such as "the results of matches 3, 4; the latest state of match 5". Empty if there is nothing.
std::string describe_unsaved(const Changes& backlog);
std::string describe(const Losses& losses);

}  // namespace catfish::server
