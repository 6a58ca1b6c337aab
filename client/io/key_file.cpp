#include "client/io/key_file.hpp"

#include "catfish/v1/store.pb.h"
#include "client/io/write_failure.hpp"
#include "common/fair/hash.hpp"
#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/os/paths.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/frame.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLargestKeyFile = 2'000'000;
constexpr std::size_t kChecksumSize = 32;

using StoredKeyList = google::protobuf::RepeatedPtrField<v1::StoredKey>;

std::vector<KnownKeys::Entry> read_key_list(const StoredKeyList& stored) {
  std::vector<KnownKeys::Entry> entries;
  for (const v1::StoredKey& one : stored) {
    entries.push_back({one.name(), one.fingerprint(), one.on_this_machine()});
  }
  return entries;
}

void write_key_list(const std::vector<KnownKeys::Entry>& entries, StoredKeyList& out) {
  for (const KnownKeys::Entry& entry : entries) {
    v1::StoredKey& one = *out.Add();
    one.set_name(entry.name);
    one.set_fingerprint(entry.key);
    one.set_on_this_machine(entry.on_this_machine);
  }
}

/// A message that was cut short can still be parsed, so a checksum comes first.
std::string key_file_content(const KnownKeys& keys) {
  v1::StoredKeys stored;
  write_key_list(keys.servers, *stored.mutable_servers());
  write_key_list(keys.addresses, *stored.mutable_addresses());
  const std::string message = stored.SerializeAsString();
  return fair::sha256(message) + message;
}

os::FileLock lock_key_file(const std::filesystem::path& file) {
  return os::FileLock::take(file.string() + ".lock", os::FileLock::Kind::Exclusive);
}

std::filesystem::path free_name_for_damaged(const std::filesystem::path& file) {
  std::filesystem::path name = file.string() + ".damaged";
  for (int number = 2; std::filesystem::exists(name); ++number) {
    name = file.string() + ".damaged-" + std::to_string(number);
  }
  return name;
}

}  // namespace

std::filesystem::path default_keys_file() {
  return os::data_folder() / "known-keys";
}

KnownKeys KeyFile::load() {
  std::error_code ignored;
  if (!std::filesystem::exists(file_, ignored)) return {};
  const std::string content = os::read_file(file_, kLargestKeyFile);
  const std::string_view message =
      std::string_view(content).substr(std::min(kChecksumSize, content.size()));
  v1::StoredKeys stored;
  if (!content.starts_with(fair::sha256(message)) || !wire::parse(message, stored)) {
    throw std::runtime_error(text::printable(file_.string()) + " is damaged");
  }
  return {read_key_list(stored.servers()), read_key_list(stored.addresses())};
}

void KeyFile::save(const TrustedPeer& trusted) {
  const auto changed_keys = [&]() -> std::optional<KnownKeys> {
    const KnownKeys before = load();
    KnownKeys after = before;
    after.add(trusted);
    return after == before ? std::nullopt : std::optional(after);
  };
  const std::optional<Error> failure = failure_of([&] {
    if (!changed_keys()) return;
    const os::FileLock lock = lock_key_file(file_);
    if (const std::optional<KnownKeys> keys = changed_keys()) {
      os::write_file_atomically(file_, key_file_content(*keys), os::Readers::OwnerOnly);
    }
  });
  if (failure) fail(*failure);
}

void KeyFile::start_over() {
  const std::optional<Error> failure = failure_of([&] {
    const os::FileLock lock = lock_key_file(file_);
    // Another program may have started over while the user was deciding.
    if (failure_of([&] { load(); })) std::filesystem::rename(file_, free_name_for_damaged(file_));
  });
  if (failure) fail(*failure);
}

void KeyFile::fail(Error why) {
  if (!std::exchange(has_failed_, true)) failure_ = std::move(why);
}

}  // namespace catfish::client
