#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "common/fair/record.hpp"
#include "server/base/password_hash.hpp"
#include "server/base/score.hpp"
#include "server/people/person.hpp"

namespace catfish::server {

class StoreError : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { Failing, Damaged, Newer, Full, Forbidden, InUse };

  StoreError(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

struct RoomRow {
  MatchId match_id = 0;
  std::string state;        ///< A StoredMatch.
  std::uint32_t moves = 0;  ///< Of a running match. Read only: Progress writes it.
  /// Set for a finished match that is out of memory, and kept for those who missed its end.
  std::optional<UnixTime> archived_until;
};

struct Progress {
  MatchId match_id = 0;
  std::uint32_t moves = 0;
};

struct FinishedMatch {
  fair::Record record;
  PasswordHash lock;
  BySeat<ShortId> persons;  ///< Their public ids.
  bool counts = false;      ///< Whether it goes into the standings.
  v1::NotCounted not_counted = v1::NOT_COUNTED_UNSPECIFIED;  ///< Not known before store format 4.
  std::uint32_t arena = 0;                                   ///< As in PastMatch.

  PersonKey person(Seat seat) const { return {record.names[seat], persons[seat]}; }
};

/// What one transaction writes. An empty optional deletes.
struct Changes {
  std::vector<Progress> progress;
  std::map<RoomId, std::optional<RoomRow>> rooms;
  /// The spectators, and the players of archived matches.
  std::map<TokenHash, std::optional<RoomId>> members;
  std::vector<FinishedMatch> finished;  ///< In order of finishing.
  /// By number, each with all its rows. One replaces what the store has under that number.
  std::map<std::uint32_t, v1::ArenaResults> arenas;
  /// Small values by key, which the store doesn't look into: bans, the host's settings, the arena.
  std::map<std::string, std::string> values;
  /// Empties the standings, once this many of `finished` have been added to them.
  std::optional<std::size_t> reset_standings_after;
  std::optional<MatchId> next_id;
  /// Drops some of what has been kept long enough by this date.
  std::optional<UnixTime> prune_at;

  bool empty() const {
    return progress.empty() && rooms.empty() && members.empty() && finished.empty() &&
           arenas.empty() && values.empty() && !reset_standings_after && !next_id && !prune_at;
  }
};

struct StoredState {
  std::string server_id;
  MatchId next_id = 1;
  std::map<RoomId, RoomRow> rooms;  ///< All but the archived.
  std::map<std::string, std::string> values;
  std::uint32_t last_arena = 0;  ///< The highest number among the past arenas.
};

enum class HistoryOrder : std::uint8_t { ById, ByFinish };

struct HistoryPage {
  std::vector<FinishedMatch> rows;
  std::size_t damaged = 0;  ///< Rows of this page that can't be read.
  std::uint64_t last = 0;   ///< The place in the order of the last row, which may be damaged.
  bool more = false;
};

struct StandingsPage {
  std::vector<std::pair<PersonKey, Score>> rows;
  std::size_t damaged = 0;  ///< Rows of the whole table that can't be read.
  bool more = false;
};

/// Whatever outlives the process. Every function throws StoreError.
class Store {
 public:
  virtual ~Store() = default;

  virtual StoredState load() = 0;
  /// All of it or none. It outlasts a kill of the process.
  virtual void commit(const Changes& changes) = 0;
  /// Makes all commits so far outlast a power cut too.
  virtual void sync() = 0;
  /// Makes a restart begin at this id or later, by a means that works even on a full disk.
  virtual void reserve_ids(MatchId until) = 0;
  /// Throws if the store's files are lost: deleted, replaced, or written to by someone else.
  virtual void check() = 0;
  /// Returns whether it made new files. They have the values, but lack the open rooms, which must
  /// all be saved again.
  virtual bool recreate_if_lost() = 0;

  virtual std::optional<RoomId> room_of(const TokenHash& token) = 0;
  virtual std::optional<RoomRow> room(RoomId room) = 0;
  virtual std::optional<FinishedMatch> finished(MatchId id) = 0;
  /// Newest first, from below the place `before`; 0 starts at the newest.
  virtual HistoryPage history(HistoryOrder order, std::uint64_t before, std::size_t count) = 0;
  virtual StandingsPage standings(std::size_t offset, std::size_t count) = 0;
  /// Empty unless someone else in the standings has the name.
  virtual std::string tag_of(const PersonKey& person) = 0;
  virtual std::optional<v1::ArenaResults> arena(std::uint32_t number) = 0;
  /// Newest first, from the number `last` down. A damaged one has only its number.
  virtual std::vector<v1::PastArena> arenas(std::uint32_t last, std::size_t count) = 0;
};

}  // namespace catfish::server
