#include "server/app/data_folder.hpp"

#include <spdlog/spdlog.h>

#include "common/os/files.hpp"
#include "common/wire/start_failure.hpp"

namespace catfish::server {

DataFolder::DataFolder(os::ServerFolder folder) : folder_(std::move(folder)) {
  claim();
  std::error_code ignored;
  std::filesystem::remove(folder_.address(), ignored);
  host_key_.emplace(folder_.host_key());
}

void DataFolder::claim() {
  if (os::is_same_file(os::stamp_of(folder_.lock()), lock_stamp_)) return;
  // The store holds the hands of running matches.
  os::make_private_folder(folder_.path);
  auto lock = os::FileLock::try_take(folder_.lock(), os::FileLock::Kind::Exclusive);
  if (!lock) {
    throw StartFailure(StartCause::FolderInUse,
                       "another server is using " + folder_.path.string() +
                           ". Stop that one, or give this one another folder with --data");
  }
  if (lock_) spdlog::warn("{} was gone, and is made again", folder_.lock().string());
  lock_ = std::move(lock);
  lock_stamp_ = os::stamp_of(folder_.lock());
}

void DataFolder::publish(std::string address) {
  address_ = std::move(address);
  restore();
}

void DataFolder::restore() {
  try {
    claim();
    if (tls_key_) tls_key_->restore();
    host_key_->restore();
    if (!address_stamp_ || os::stamp_of(folder_.address()) != address_stamp_) {
      os::write_file_atomically(folder_.address(), address_ + "\n");
      address_stamp_ = os::stamp_of(folder_.address());
    }
    has_warned_ = false;
  } catch (const std::runtime_error& error) {
    if (!std::exchange(has_warned_, true)) spdlog::warn("{}", error.what());
  }
}

}  // namespace catfish::server
