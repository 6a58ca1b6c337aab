#pragma once

#include <chrono>
#include <cstdint>

namespace catfish {

using Duration = std::chrono::milliseconds;
/// A reading of a clock that never goes back. The cores are told the time; they never ask for it.
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;
inline constexpr Time kNever = Time::max();

/// Seconds since 1970, for what must outlive a process.
using UnixTime = std::int64_t;

/// A stranger's date, or 0 if no calendar could show it.
constexpr UnixTime valid_date_or_zero(UnixTime time) {
  constexpr UnixTime kYear9999 = 253'370'764'800;
  return 0 <= time && time < kYear9999 ? time : 0;
}

}  // namespace catfish
