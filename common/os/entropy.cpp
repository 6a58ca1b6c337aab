#include "common/os/entropy.hpp"

#include <sodium.h>

#include <stdexcept>

namespace catfish::os {

std::string random_bytes(std::size_t count) {
  static const bool kReady = sodium_init() >= 0;
  if (!kReady) throw std::runtime_error("the system has no source of randomness");
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), count);
  return bytes;
}

}  // namespace catfish::os
