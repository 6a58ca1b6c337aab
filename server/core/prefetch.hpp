#pragma once

#include <cstddef>

namespace catfish::server {

/// Starts to load all of an object into the cache, if there is one. With a thousand matches, what a
/// move needs has been pushed out since the last, and waiting for it line by line costs more than
/// the rules do.
template <typename Object>
[[gnu::always_inline]] inline void prefetch(const Object* object) {
  constexpr std::size_t kCacheLine = 64;
  if (object == nullptr) return;
  for (std::size_t offset = 0; offset < sizeof(Object); offset += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const char*>(object) + offset);
  }
}

}  // namespace catfish::server
