#pragma once

#include <cstddef>
#include <cstdint>

namespace catfish {

/// Steele, Lea and Flood's SplitMix64. It costs nothing to seed, and near seeds give unlike
/// numbers.
class SplitMix {
 public:
  /// One seed has an unrelated sequence for each `stream`.
  SplitMix(std::uint64_t seed, std::uint64_t stream) : state_(mixed(mixed(seed) + stream)) {}

  std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15); }
  /// A number below `bound`. For a deck's sizes the bias is under one in ten million.
  std::size_t operator()(std::size_t bound) { return ((next() >> 32U) * bound) >> 32U; }

 private:
  static std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace catfish
