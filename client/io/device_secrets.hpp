#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "client/core/error.hpp"

namespace catfish::client {

std::filesystem::path default_secrets_folder();

/// The secrets by which servers know this device: a file for each server's id and key.
class DeviceSecrets {
 public:
  explicit DeviceSecrets(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Makes the secret on first use. Returns an empty one if there is no folder. If the file can't
  /// be read or written, it is left alone, and the secret lasts only as long as this object. A
  /// secret that was stored under the id alone now belongs to the first key that the server shows.
  std::string secret_for(const std::string& server_id, const std::string& key);
  /// What went wrong with the file, once.
  std::optional<Error> take_failure() { return std::exchange(failure_, std::nullopt); }

 private:
  std::filesystem::path folder_;
  std::filesystem::path file_;
  std::string secret_;
  std::optional<Error> failure_;
};

}  // namespace catfish::client
