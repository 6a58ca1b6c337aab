#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace catfish::testing {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Reads an input as steps: a byte that says what happens, a length, and that many bytes.
class Steps {
 public:
  explicit Steps(std::string_view input) : rest_(input) {}

  bool next() {
    if (rest_.size() < 2) return false;
    what = static_cast<std::uint8_t>(rest_[0]);
    bytes = rest_.substr(2, static_cast<std::uint8_t>(rest_[1]));
    rest_.remove_prefix(2 + bytes.size());
    return true;
  }

  unsigned what = 0;
  std::string_view bytes;

 private:
  std::string_view rest_;
};

}  // namespace catfish::testing
