#include "client/io/device_secrets.hpp"

#include "client/io/write_failure.hpp"
#include "common/fair/hash.hpp"
#include "common/os/entropy.hpp"
#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/os/paths.hpp"
#include "common/wire/limits.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLongestSecretFile = 1024;

/// Does nothing if the file is there. Throws std::system_error.
void make_secret_file(const std::filesystem::path& file, const std::filesystem::path& keyless_file,
                      const std::string& secret) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) return;
  os::make_private_folder(file.parent_path());
  // Two programs that start together must end up as the same device.
  const auto lock = os::FileLock::take(file.parent_path() / "lock", os::FileLock::Kind::Exclusive);
  if (std::filesystem::exists(file, ignored)) return;
  if (std::filesystem::exists(keyless_file, ignored))
    return std::filesystem::rename(keyless_file, file);
  os::write_file_atomically(file, secret, os::Readers::OwnerOnly);
}

std::string read_secret_file(const std::filesystem::path& file) {
  std::string secret = os::read_file(file, kLongestSecretFile);
  if (secret.size() == kDeviceSecretSize) return secret;
  throw std::runtime_error(text::printable(file.string()) +
                           " is damaged; restore it, or delete it to start afresh");
}

}  // namespace

std::filesystem::path default_secrets_folder() {
  return os::data_folder() / "secrets";
}

std::string DeviceSecrets::secret_for(const std::string& server_id, const std::string& key) {
  const std::string id = fair::to_hex(server_id);
  const std::filesystem::path keyless_file = folder_ / (id + ".secret");
  const std::filesystem::path file = folder_ / (id + "-" + key + ".secret");
  if (folder_.empty() || file == file_) return secret_;
  file_ = file;
  secret_ = os::random_bytes(kDeviceSecretSize);
  failure_ = failure_of([&] { make_secret_file(file, keyless_file, secret_); });
  if (failure_) return secret_;
  try {
    secret_ = read_secret_file(file);
  } catch (const std::runtime_error& error) {
    failure_ = Error{ErrorCode::SecretUnreadable, error.what()};
  }
  return secret_;
}

}  // namespace catfish::client
