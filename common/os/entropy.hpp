#pragma once

#include <cstddef>
#include <string>

namespace catfish::os {

/// From the system's entropy.
std::string random_bytes(std::size_t count);

}  // namespace catfish::os
