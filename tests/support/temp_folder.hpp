#pragma once

#include <filesystem>

#include "common/fair/hash.hpp"
#include "common/os/entropy.hpp"

namespace catfish::testing {

/// An empty folder, deleted with this object. Its name has a space and Chinese, as users' may.
class TempFolder {
 public:
  TempFolder() { std::filesystem::create_directories(path_); }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("小猫 " + fair::to_hex(os::random_bytes(8)));
};

}  // namespace catfish::testing
