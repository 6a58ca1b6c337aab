#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace catfish::fair {

/// Gives that many random bytes. The programs use the system's; a test can use a seed.
using Entropy = std::function<std::string(std::size_t)>;

inline constexpr std::size_t kAuthKeySize = 32;

std::string sha256(std::string_view bytes);
/// libsodium's crypto_auth. Throws std::invalid_argument unless the key has kAuthKeySize bytes.
std::string auth_tag(std::string_view key, std::string_view message);
/// The time taken doesn't reveal where the two differ, so it is safe for secrets.
bool equal_in_constant_time(std::string_view left, std::string_view right);
std::string to_hex(std::string_view bytes);

}  // namespace catfish::fair
