#include "server/store/sqlite/store_files.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <fstream>

#include "common/os/server_folder.hpp"

namespace catfish::server {
namespace {

// A checkpoint holds the loop for as long as it takes to copy and flush this many pages.
constexpr std::int64_t kMostWalFrames = 64;
constexpr std::int64_t kFewestWalFrames = 4;
constexpr std::int64_t kWalFrameSize = 24 + 4096;  // A frame's header, and a page.
constexpr std::int64_t kWalHeaderSize = 32;

std::string read_wal_header(const std::filesystem::path& store) {
  std::string header(kWalHeaderSize, '\0');
  std::ifstream file(os::wal_of(store), std::ios::binary);
  file.read(header.data(), kWalHeaderSize);
  return file ? header : "";
}

}  // namespace

StoreFiles::StoreFiles(SQLite::Database& database, std::filesystem::path file)
    : database_(&database),
      file_(std::move(file)),
      real_file_(sqlite3_db_filename(database.getHandle(), "main")),
      file_stamp_(os::stamp_of(file_)),
      wal_stamp_(os::stamp_of(os::wal_of(real_file_))) {
  // This takes the place of SQLite's own checkpoints.
  sqlite3_wal_hook(
      database.getHandle(),
      [](void* self, sqlite3* /*database*/, const char* /*name*/, int frames) {
        auto& files = *static_cast<StoreFiles*>(self);
        files.frames_ = frames;
        files.wrote_since_wal_stamp_ = true;
        return SQLITE_OK;
      },
      this);
  fit_wal_to_disk();
}

StoreFiles::~StoreFiles() {
  sqlite3_wal_hook(database_->getHandle(), nullptr, nullptr);
  look_for_loss();
  // A store that the server refused, and files that are no longer ours, must stay as they are.
  if (has_committed_ && loss_.empty()) {
    sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  }
}

void StoreFiles::after_commit() {
  has_committed_ = true;
  if (frames_ >= checkpoint_at_) {
    checkpoint(SQLITE_CHECKPOINT_PASSIVE);
  } else if (frames_ > 0 && wal_header_.empty()) {
    wal_header_ = read_wal_header(real_file_);
  }
}

bool StoreFiles::after_failed_commit() {
  wrote_since_wal_stamp_ = true;
  return checkpoint(SQLITE_CHECKPOINT_TRUNCATE);
}

// This is what synchronous=FULL does after every commit. A checkpoint syncs both files itself.
void StoreFiles::sync() {
  if (frames_ == 0) return;
  sqlite3_file* wal = nullptr;
  sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                       static_cast<void*>(&wal));
  if (wal->pMethods->xSync(wal, SQLITE_SYNC_NORMAL) != SQLITE_OK) {
    note_loss(os::wal_of(real_file_).string() + " could not be written to the disk");
  }
  // Windows may put off a file's new time until it is synced.
  wrote_since_wal_stamp_ = true;
}

void StoreFiles::check() {
  look_for_loss();
  if (loss_.empty()) fit_wal_to_disk();
}

void StoreFiles::note_loss(std::string what) {
  if (loss_.empty()) loss_ = std::move(what);
}

bool StoreFiles::checkpoint(int mode) {
  look_for_loss();
  if (!loss_.empty()) return false;
  const bool done = sqlite3_wal_checkpoint_v2(database_->getHandle(), "main", mode, nullptr,
                                              nullptr) == SQLITE_OK;
  if (done) {
    frames_ = 0;
    wal_header_.clear();
  }
  checkpoint_at_ = frames_ + frames_allowed_;
  wrote_since_wal_stamp_ = true;
  const std::optional<os::FileStamp> now = os::stamp_of(file_);
  if (os::is_same_file(now, file_stamp_)) file_stamp_ = now;
  return done;
}

void StoreFiles::look_for_loss() {
  const auto describe = [](const std::filesystem::path& file,
                           const std::optional<os::FileStamp>& now,
                           const std::optional<os::FileStamp>& before) {
    if (!now) return file.string() + " was deleted or moved";
    return file.string() + (os::is_same_file(now, before) ? " was overwritten" : " was replaced");
  };
  const std::optional<os::FileStamp> file = os::stamp_of(file_);
  if (file != file_stamp_) return note_loss(describe(file_, file, file_stamp_));
  const std::optional<os::FileStamp> wal = os::stamp_of(os::wal_of(real_file_));
  if (!wal || !os::is_same_file(wal, wal_stamp_) || is_wal_changed(*wal)) {
    return note_loss(describe(os::wal_of(real_file_), wal, wal_stamp_));
  }
  wal_stamp_ = wal;
  wrote_since_wal_stamp_ = false;
}

bool StoreFiles::is_wal_changed(const os::FileStamp& now) const {
  if (!wrote_since_wal_stamp_) return now != wal_stamp_;
  if (wal_header_.empty()) return false;
  if (now.size < kWalHeaderSize + frames_ * kWalFrameSize) return true;
  // With no descriptor to spare the header can't be read, which is no sign of damage.
  const std::string header = read_wal_header(real_file_);
  return !header.empty() && header != wal_header_;
}

// The WAL gets at most a quarter of the disk space, since a checkpoint needs as much again.
void StoreFiles::fit_wal_to_disk() {
  std::error_code error;
  const auto free = static_cast<std::int64_t>(std::filesystem::space(real_file_, error).available);
  const std::int64_t space = free + wal_stamp_.value_or(os::FileStamp()).size;
  const auto allowed = static_cast<int>(
      error ? kMostWalFrames
            : std::clamp(space / 4 / kWalFrameSize, kFewestWalFrames, kMostWalFrames));
  if (std::exchange(frames_allowed_, allowed) == allowed) return;
  checkpoint_at_ = std::min(checkpoint_at_, allowed);
  const std::string limit =
      "PRAGMA journal_size_limit = " + std::to_string(allowed * kWalFrameSize * 5 / 4);
  sqlite3_exec(database_->getHandle(), limit.c_str(), nullptr, nullptr, nullptr);
}

}  // namespace catfish::server
