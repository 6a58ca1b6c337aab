#include "common/fair/hash.hpp"

#include <sodium.h>

#include <stdexcept>

namespace catfish::fair {
namespace {

const unsigned char* as_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

std::string sha256(std::string_view bytes) {
  std::string hash(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(reinterpret_cast<unsigned char*>(hash.data()), as_bytes(bytes), bytes.size());
  return hash;
}

std::string auth_tag(std::string_view key, std::string_view message) {
  static_assert(kAuthKeySize == crypto_auth_KEYBYTES);
  if (key.size() != kAuthKeySize) throw std::invalid_argument("a key to sign with has 32 bytes");
  std::string tag(crypto_auth_BYTES, '\0');
  crypto_auth(reinterpret_cast<unsigned char*>(tag.data()), as_bytes(message), message.size(),
              as_bytes(key));
  return tag;
}

bool equal_in_constant_time(std::string_view left, std::string_view right) {
  return left.size() == right.size() &&
         sodium_memcmp(as_bytes(left), as_bytes(right), left.size()) == 0;
}

std::string to_hex(std::string_view bytes) {
  std::string hex(2 * bytes.size(), '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, as_bytes(bytes), bytes.size());
  return hex;
}

}  // namespace catfish::fair
