#include "client/io/key_file.hpp"

#include "common/os/paths.hpp"

namespace catfish::client {

std::filesystem::path default_keys_file() {
  return os::data_folder() / "known-keys";
}

}  // namespace catfish::client
