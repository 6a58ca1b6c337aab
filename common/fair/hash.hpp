#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace catfish::fair {

/// Gives that many random bytes. The programs use the system's; a test can use a seed.
using Entropy = std::function<std::string(std::size_t)>;

std::string sha256(std::string_view bytes);
/// The time taken doesn't reveal where the two differ, so it is safe for secrets.
bool equal_in_constant_time(std::string_view left, std::string_view right);
std::string to_hex(std::string_view bytes);

}  // namespace catfish::fair
