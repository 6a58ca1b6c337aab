#pragma once

#include <string>

#include "common/fair/hash.hpp"

namespace catfish::server {

/// A password as a salt and a hash. The hash is a fast one: a slow one would stall every match.
class PasswordHash {
 public:
  PasswordHash() = default;
  explicit PasswordHash(std::string bytes) : bytes_(std::move(bytes)) {}
  /// An empty password locks nothing.
  static PasswordHash make(const std::string& password, const fair::Entropy& entropy) {
    return password.empty() ? PasswordHash() : PasswordHash(salted(entropy(kSaltSize), password));
  }

  bool is_locked() const { return !bytes_.empty(); }
  bool opens_with(const std::string& password) const {
    return !is_locked() ||
           fair::equal_in_constant_time(bytes_, salted(bytes_.substr(0, kSaltSize), password));
  }
  const std::string& bytes() const { return bytes_; }

 private:
  static constexpr std::size_t kSaltSize = 16;

  static std::string salted(const std::string& salt, const std::string& password) {
    return salt + fair::sha256(salt + password);
  }

  std::string bytes_;
};

}  // namespace catfish::server
