#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>

namespace catfish::cli {

/// Round trips, to within 1%, in a fixed amount of memory.
class Latencies {
 public:
  using Microseconds = std::chrono::duration<double, std::micro>;

  void add(Microseconds time) {
    const double bucket = std::log(std::max(time.count(), 1.0)) * kBucketsPerLog;
    ++counts_.at(std::min(static_cast<std::size_t>(bucket), counts_.size() - 1));
    ++total_;
  }

  /// 0 if there were none.
  Microseconds percentile(unsigned percent) const {
    std::uint64_t seen = 0;
    for (std::size_t bucket = 0; total_ > 0; ++bucket) {
      seen += counts_.at(bucket);
      if (seen * 100 < total_ * percent) continue;
      return Microseconds(std::exp((static_cast<double>(bucket) + 0.5) / kBucketsPerLog));
    }
    return {};
  }

 private:
  static constexpr double kBucketsPerLog = 100;

  std::array<std::uint64_t, 2000> counts_{};
  std::uint64_t total_ = 0;
};

}  // namespace catfish::cli
