#pragma once

#include <functional>
#include <string>

#include "server/core/clients.hpp"

namespace catfish::server {

/// A connection's place within the hub's limits, for a protocol that has work to do before frames.
struct ConnectionSlot {
  Admission admission = Admission::Admitted;
  /// Gives it this long from now, in place of what is left of its time for Hello.
  std::function<void(Duration)> keep_for;
  std::string address;
};

}  // namespace catfish::server
