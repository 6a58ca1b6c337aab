#pragma once

#include "common/wire/time.hpp"

namespace catfish::os {

/// Runs on while the machine sleeps, so that a shut lid counts as silence.
Time now();

inline std::chrono::microseconds since_1970() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::system_clock::now().time_since_epoch());
}

}  // namespace catfish::os
