#pragma once

#include <string>
#include <string_view>

namespace catfish {

inline constexpr std::size_t kShortFingerprintDigits = 20;

/// What people compare: the first 80 bits, as in "3f9a-07c2-5be1-d480-66af".
inline std::string short_fingerprint(std::string_view fingerprint) {
  std::string text;
  for (const char digit : fingerprint.substr(0, kShortFingerprintDigits)) {
    if (text.size() % 5 == 4) text += '-';
    text += digit;
  }
  return text;
}

}  // namespace catfish
