#include "server/core/invitations.hpp"

#include <charconv>

namespace catfish::server {

std::string Invitations::to(RoomId room) const {
  const std::string number = std::to_string(static_cast<std::uint64_t>(room));
  // Only half of the hash is given out, so it can't be extended to that of another number.
  return number + "-" + fair::to_hex(fair::sha256(key_ + number).substr(0, 16));
}

std::optional<RoomId> Invitations::room_of(const std::string& text) const {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  if (!fair::equal_in_constant_time(text, to(RoomId{number}))) return std::nullopt;
  return RoomId{number};
}

}  // namespace catfish::server
