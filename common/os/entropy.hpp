#pragma once

#include <cstddef>
#include <string>

namespace catfish::os {

/// Cryptographically random bytes from the operating system.
std::string random_bytes(std::size_t count);

}  // namespace catfish::os
