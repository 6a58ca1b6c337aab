#include "server/lobby/invitations.hpp"

#include <charconv>

#include "common/fair/hash.hpp"

namespace catfish::server {

std::string Invitations::to(RoomId room) const {
  const std::string number = std::to_string(static_cast<std::uint64_t>(room));
  return number + "-" + fair::to_hex(fair::auth_tag(key_, number).substr(0, 16));
}

std::optional<RoomId> Invitations::room_of(const std::string& text) const {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  if (!fair::equal_in_constant_time(text, to(RoomId{number}))) return std::nullopt;
  return RoomId{number};
}

}  // namespace catfish::server
