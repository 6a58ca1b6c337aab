#include "server/core/persons.hpp"

#include <algorithm>

#include "common/fair/hash.hpp"

namespace catfish::server {
namespace {

constexpr std::size_t kShortestTag = 4;

std::string upper_hex(std::string_view bytes) {
  std::string hex = fair::to_hex(bytes);
  for (char& digit : hex) {
    if (digit >= 'a') digit = static_cast<char>(digit - 'a' + 'A');
  }
  return hex;
}

}  // namespace

std::string person_id(std::string_view secret, std::string_view name) {
  if (secret.empty()) return "";
  return fair::sha256("catfish person" + fair::sha256(secret) + std::string(name))
      .substr(0, kPersonIdSize);
}

std::string device_id(std::string_view secret) {
  return secret.empty() ? "" : fair::sha256("catfish device" + std::string(secret));
}

std::string person_hex(std::string_view id) {
  return fair::to_hex(id);
}

std::string person_tag(std::string_view id, std::string_view other_id) {
  const std::string hex = upper_hex(id);
  const std::string other = upper_hex(other_id);
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(hex, other).in1 - hex.begin());
  return hex.substr(0, std::max(kShortestTag, shared + 1));
}

}  // namespace catfish::server
