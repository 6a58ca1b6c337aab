#pragma once

#include <sqlite3.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <utility>

#include "tests/support/temp_folder.hpp"

namespace catfish::testing {

/// Shows what a power cut would leave of SQLite's files in one folder: each as it was at its last
/// sync. It is SQLite's default file system while it exists.
class SyncedDisk {
 public:
  explicit SyncedDisk(std::filesystem::path folder) : folder_(std::move(folder)) {
    current() = this;
    vfs_.zName = "synced disk";
    vfs_.xOpen = open;
    sqlite3_vfs_register(&vfs_, 1);
  }
  SyncedDisk(const SyncedDisk&) = delete;
  SyncedDisk& operator=(const SyncedDisk&) = delete;
  ~SyncedDisk() {
    sqlite3_vfs_unregister(&vfs_);
    sqlite3_vfs_register(real_vfs_, 1);
  }

  /// A journal is left out, because it is deleted when its transaction is over.
  void copy_into(const TempFolder& folder) const {
    for (const auto& [name, bytes] : synced_) {
      if (!name.ends_with("-journal")) std::ofstream(folder / name, std::ios::binary) << bytes;
    }
  }
  int syncs() const { return syncs_; }

 private:
  struct OpenFile {
    std::filesystem::path path;
    const sqlite3_io_methods* real = nullptr;
    sqlite3_io_methods methods{};
  };

  static SyncedDisk*& current() {
    static SyncedDisk* disk = nullptr;
    return disk;
  }

  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* out) {
    SyncedDisk& disk = *current();
    const int result = disk.real_vfs_->xOpen(disk.real_vfs_, name, file, flags, out);
    if (result != SQLITE_OK || name == nullptr ||
        std::filesystem::path(name).parent_path() != disk.folder_) {
      return result;
    }
    OpenFile& opened = disk.files_[file] = {name, file->pMethods, *file->pMethods};
    opened.methods.xSync = sync;
    file->pMethods = &opened.methods;
    return result;
  }

  static int sync(sqlite3_file* file, int /*flags*/) {
    SyncedDisk& disk = *current();
    const OpenFile& opened = disk.files_.at(file);
    sqlite3_int64 size = 0;
    opened.real->xFileSize(file, &size);
    std::string& bytes = disk.synced_[opened.path.filename().string()];
    bytes.resize(static_cast<std::size_t>(size));
    ++disk.syncs_;
    return opened.real->xRead(file, bytes.data(), static_cast<int>(size), 0);
  }

  std::filesystem::path folder_;
  sqlite3_vfs* real_vfs_ = sqlite3_vfs_find(nullptr);
  sqlite3_vfs vfs_ = *real_vfs_;
  std::map<sqlite3_file*, OpenFile> files_;
  std::map<std::string, std::string> synced_;
  int syncs_ = 0;
};

}  // namespace catfish::testing
