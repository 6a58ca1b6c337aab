#pragma once

#include <SQLiteCpp/Database.h>

#include <optional>
#include <string>

#include "common/os/file_stamp.hpp"

namespace catfish::server {

/// The two files of an open store. It moves the WAL into the main file before the WAL grows large,
/// and so knows every write of our own, and can tell them from anybody else's.
class StoreFiles {
 public:
  StoreFiles(SQLite::Database& database, std::filesystem::path file);
  ~StoreFiles();
  StoreFiles(const StoreFiles&) = delete;
  StoreFiles& operator=(const StoreFiles&) = delete;

  void after_commit();
  /// Gives the WAL's room back to the disk. Returns whether a commit is worth another try.
  bool after_failed_commit();
  /// A failure counts as a loss, since the system may have dropped what it could not write.
  void sync();
  /// Looks at the files, and at the room on their disk.
  void check();

  /// What has happened to the files, such as "catfish.db was deleted or moved"; or nothing. It
  /// never clears, and nothing more is written to the main file once it is set.
  const std::string& loss() const { return loss_; }
  void note_loss(std::string what);
  /// With links resolved.
  const std::filesystem::path& real_file() const { return real_file_; }

 private:
  bool checkpoint(int mode);
  void look_for_loss();
  bool is_wal_changed(const os::FileStamp& now) const;
  void fit_wal_to_disk();

  SQLite::Database* database_;
  std::filesystem::path file_;
  std::filesystem::path real_file_;
  std::optional<os::FileStamp> file_stamp_;
  std::optional<os::FileStamp> wal_stamp_;
  std::string wal_header_;  ///< Empty from a checkpoint until the commit that starts the WAL anew.
  bool wrote_since_wal_stamp_ = false;
  int frames_ = 0;
  int frames_allowed_ = 0;
  int checkpoint_at_ = 0;  ///< At first 0, so that the server's id never lives in the WAL alone.
  bool has_committed_ = false;
  std::string loss_;
};

}  // namespace catfish::server
