#pragma once

#include <array>
#include <cstdint>

namespace catfish {

/// The first seat leads.
enum class Seat : std::uint8_t { First, Second };

inline constexpr std::array<Seat, 2> kSeats = {Seat::First, Seat::Second};

constexpr Seat other(Seat seat) {
  return seat == Seat::First ? Seat::Second : Seat::First;
}

/// One value for each seat.
template <typename T>
struct BySeat {
  T first{};
  T second{};

  constexpr T& operator[](Seat seat) { return seat == Seat::First ? first : second; }
  constexpr const T& operator[](Seat seat) const { return seat == Seat::First ? first : second; }
  friend bool operator==(const BySeat&, const BySeat&) = default;
};

}  // namespace catfish
