#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace catfish::server {

/// Never reused, so the late close of an old connection can't be taken for that of a newer one.
enum class ConnectionId : std::uint64_t {};
/// The id of the room's first match.
enum class RoomId : std::uint64_t {};
/// The protocol calls it a guest's id. It stays while they show their token. 0 is nobody.
using PersonId = std::uint64_t;

/// The first bytes of a hash, or none.
template <std::size_t kSize>
class HashBytes {
 public:
  HashBytes() = default;
  explicit HashBytes(std::string_view bytes) {
    std::ranges::copy(bytes.substr(0, kSize), bytes_.begin());
  }

  bool empty() const { return *this == HashBytes(); }
  std::string bytes() const { return empty() ? "" : std::string(bytes_.begin(), bytes_.end()); }
  /// Whether bytes() can give this.
  static bool is_valid(std::string_view bytes) { return bytes.empty() || bytes.size() == kSize; }

  friend auto operator<=>(const HashBytes&, const HashBytes&) = default;

 private:
  std::array<unsigned char, kSize> bytes_{};
};

using ShortId = HashBytes<8>;
/// The server keeps only the hash of a token, so its store gives no seat away.
using TokenHash = HashBytes<32>;

}  // namespace catfish::server
