#pragma once

#include <array>
#include <compare>
#include <string>
#include <string_view>

namespace catfish::server {

/// The first 8 bytes of a hash, or none. Every seat and connection keeps two, so it is small.
class ShortId {
 public:
  ShortId() = default;
  explicit ShortId(std::string_view bytes) { bytes.copy(bytes_.data(), bytes_.size()); }

  bool empty() const { return *this == ShortId(); }
  std::string bytes() const { return empty() ? "" : std::string(bytes_.data(), bytes_.size()); }

  friend auto operator<=>(const ShortId&, const ShortId&) = default;

 private:
  std::array<char, 8> bytes_{};
};

}  // namespace catfish::server
