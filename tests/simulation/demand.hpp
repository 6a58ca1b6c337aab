#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace catfish::testing {

/// Throws if a promise was broken.
inline void demand(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error("broken promise: " + std::string(promise));
}

/// Every lock in the simulation, the server's too, has this password.
inline constexpr const char* kRightPassword = "tuna";
/// Every cat that the server runs has this name, and no client does.
inline constexpr const char* kCatName = "the cat";

}  // namespace catfish::testing
