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
/// Two devices use this name.
inline constexpr const char* kTwinsName = "twin";
/// All typed chat starts with this.
inline constexpr const char* kTypedLine = "line";
inline constexpr const char* kHostKey = "the host's key";

/// Every name that one device goes by, typed or given by the host, begins with the same word.
inline std::string device_of(const std::string& name) {
  return name.substr(0, name.find(' '));
}

}  // namespace catfish::testing
