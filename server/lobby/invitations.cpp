#include "server/lobby/invitations.hpp"

#include <charconv>

#include "common/fair/hash.hpp"

namespace catfish::server {

std::string Invitations::text_of(Invitation invitation) const {
  const std::string numbers =
      std::to_string(invitation.match) + "-" + std::to_string(invitation.from);
  return numbers + "-" + fair::to_hex(fair::auth_tag(key_, numbers).substr(0, 16));
}

std::optional<Invitation> Invitations::read(const std::string& text) const {
  const char* end = text.data() + text.size();
  Invitation invitation;
  const char* dash = std::from_chars(text.data(), end, invitation.match).ptr;
  if (dash != end) std::from_chars(dash + 1, end, invitation.from);
  if (!fair::equal_in_constant_time(text, text_of(invitation))) return std::nullopt;
  return invitation;
}

}  // namespace catfish::server
