#include "common/fair/hash.hpp"

#include <sodium.h>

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
