#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/connection.hpp"
#include "server/base/connection_slot.hpp"

namespace catfish::server {

/// A protocol that shares the one port and carries frames inside it.
struct ConnectionKind {
  /// A connection is of this kind if its first bytes are one of these. None may be the start of a
  /// framed Hello, which is a length and then the byte 0x0A.
  std::vector<std::string> prefixes;
  /// Gives a connection whose bytes are the frames. `first_bytes` were already read from `tcp`.
  std::function<std::unique_ptr<net::Connection>(std::unique_ptr<net::Connection> tcp,
                                                 std::string first_bytes, ConnectionSlot slot)>
      wrap;
};

struct Recognition {
  bool needs_more_bytes = false;
  const ConnectionKind* kind = nullptr;  ///< None for plain frames.
};

/// An earlier kind that may yet match goes before a later one that does.
Recognition recognise(std::string_view first_bytes, const std::vector<ConnectionKind>& kinds);

}  // namespace catfish::server
