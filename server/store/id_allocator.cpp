#include "server/store/id_allocator.hpp"

#include <algorithm>

namespace catfish::server {
namespace {

constexpr MatchId kIdsReserved = 1000;

}  // namespace

IdAllocator::IdAllocator(Store& store, MatchId stored_next_id, const Environment& environment)
    : store_(&store),
      environment_(&environment),
      next_(stored_next_id),
      reserved_until_(stored_next_id) {}

MatchId IdAllocator::take() {
  if (next_ < reserved_until_) return next_++;
  try {
    store_->reserve_ids(next_ + kIdsReserved);
    reserved_until_ = next_ + kIdsReserved;
  } catch (const StoreError&) {
    // With nothing on the disk changed, a restart would give the next ids again. Ids taken from
    // the time of day are long but safe, since a restart comes at a later time.
    next_ = std::max(next_, static_cast<MatchId>(environment_->since_1970().count()));
  }
  return next_++;
}

std::optional<MatchId> IdAllocator::reservation_due() const {
  if (next_ + kIdsReserved / 2 <= reserved_until_) return std::nullopt;
  return next_ + kIdsReserved;
}

}  // namespace catfish::server
