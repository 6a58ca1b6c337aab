#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "client/core/connect/known_keys.hpp"
#include "client/core/error.hpp"

namespace catfish::client {

std::filesystem::path default_keys_file();

/// One user's known keys. Several programs may use the file at once.
class KeyFile final : public KeyStore {
 public:
  explicit KeyFile(std::filesystem::path file) : file_(std::move(file)) {}

  KnownKeys load() override;
  /// A file that can't be read is left alone.
  void save(const TrustedPeer& trusted) override;
  /// The damaged file gets the extension ".damaged", with a number if that name is taken.
  void start_over() override;
  /// Why the file could not be written, once.
  std::optional<Error> take_failure() { return std::exchange(failure_, std::nullopt); }

 private:
  void fail(Error why);

  std::filesystem::path file_;
  std::optional<Error> failure_;
  bool has_failed_ = false;
};

}  // namespace catfish::client
