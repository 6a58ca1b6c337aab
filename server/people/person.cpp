#include "server/people/person.hpp"

#include <algorithm>

#include "common/fair/hash.hpp"

namespace catfish::server {
namespace {

constexpr std::size_t kShortestTag = 4;

std::string upper_hex(ShortId id) {
  std::string hex = to_hex(id);
  for (char& digit : hex) {
    if (digit >= 'a') digit = static_cast<char>(digit - 'a' + 'A');
  }
  return hex;
}

}  // namespace

bool are_rivals(const Person& one, const Person& another) {
  if (one.role == v1::ROLE_CAT || another.role == v1::ROLE_CAT || one.is_same_as(another)) {
    return false;
  }
  return one.device.empty() || one.device != another.device ||
         (one.role == v1::ROLE_BOT && another.role == v1::ROLE_BOT);
}

ShortId public_id_of(std::string_view secret, std::string_view typed_name) {
  if (secret.empty()) return {};
  return ShortId(fair::sha256("catfish person" + fair::sha256(secret) + std::string(typed_name)));
}

ShortId device_id_of(std::string_view secret) {
  if (secret.empty()) return {};
  return ShortId(fair::sha256("catfish device" + std::string(secret)));
}

std::string to_hex(ShortId id) {
  return fair::to_hex(id.bytes());
}

std::string tag_against(ShortId id, ShortId other_id) {
  const std::string hex = upper_hex(id);
  const std::string other = upper_hex(other_id);
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(hex, other).in1 - hex.begin());
  return hex.substr(0, std::max(kShortestTag, shared + 1));
}

}  // namespace catfish::server
