#pragma once

#include <tsl/robin_map.h>

#include <cstdint>

namespace catfish::server {

/// Ids are consecutive. Left so, they would fill one unbroken run of the table, which is slow to
/// insert into.
template <typename Id>
struct IdHash {
  std::size_t operator()(Id id) const {
    return (static_cast<std::uint64_t>(id) * 0x9E3779B97F4A7C15U) >> 32U;
  }
};

/// For what every move looks up, after system calls have emptied the cache. A flat table takes one
/// miss for that, where std::unordered_map takes three. Its values move.
template <typename Id, typename Value>
using IdTable = tsl::robin_map<Id, Value, IdHash<Id>>;

}  // namespace catfish::server
