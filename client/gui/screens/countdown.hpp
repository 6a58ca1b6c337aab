#pragma once

#include <cstdint>
#include "common/wire/time.hpp"

namespace catfish::gui {

struct Countdown {
  std::int64_t seconds = 0;
  Time ticks_at = kNever;
};

inline Countdown count_down_to(Time end, Time now) {
  if (end <= now) return {};
  const auto left = std::chrono::ceil<std::chrono::seconds>(end - now);
  return {left.count(), end - left + std::chrono::seconds(1)};
}

}  // namespace catfish::gui
