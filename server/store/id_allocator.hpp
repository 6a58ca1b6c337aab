#pragma once

#include <algorithm>
#include <optional>

#include "common/wire/limits.hpp"
#include "server/base/options.hpp"
#include "server/store/store.hpp"

namespace catfish::server {

/// Hands out match ids, and never one that was given before, whatever the disk does. The store
/// holds the id that a restart begins at, which is kept well ahead of those in use.
class IdAllocator {
 public:
  IdAllocator(Store& store, MatchId stored_next_id, const Environment& environment);

  MatchId take();

  /// The id to store, if those that are reserved are running out.
  std::optional<MatchId> reservation_due() const;
  void note_reserved(MatchId until) { reserved_until_ = std::max(reserved_until_, until); }
  /// The id to store at a clean stop, which hands the unused ones back.
  MatchId next() const { return next_; }

 private:
  Store* store_;
  const Environment* environment_;
  MatchId next_;
  MatchId reserved_until_;
};

}  // namespace catfish::server
