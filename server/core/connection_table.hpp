#pragma once

#include <tsl/robin_map.h>

#include <cstdint>

namespace catfish::server {

/// Never reused, so the late close of an old connection can't be taken for that of a newer one.
enum class ConnectionId : std::uint64_t {};

/// Ids are consecutive. Left so, they would fill one unbroken run of the table, which is slow to
/// insert into.
struct ConnectionIdHash {
  std::size_t operator()(ConnectionId id) const {
    return (static_cast<std::uint64_t>(id) * 0x9E3779B97F4A7C15U) >> 32U;
  }
};

/// Every move looks up three connections, each just after a system call has emptied the cache. A
/// flat table takes one miss for that, where std::unordered_map takes three. Its values move.
template <typename Value>
using ConnectionTable = tsl::robin_map<ConnectionId, Value, ConnectionIdHash>;

}  // namespace catfish::server
