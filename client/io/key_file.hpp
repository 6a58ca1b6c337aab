#pragma once

#include <filesystem>

namespace catfish::client {

std::filesystem::path default_keys_file();

}  // namespace catfish::client
