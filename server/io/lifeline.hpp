#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "common/net/loop.hpp"
#include "common/os/file_lock.hpp"
#include "server/core/hub.hpp"

namespace catfish::server {

/// Ends a server that a window started, once no window holds a lock on `file` and nobody has been
/// connected for `patience`.
class Lifeline {
 public:
  /// The lock goes into `claim`. Kept until the process ends, it makes a new window wait for that.
  Lifeline(net::Loop& loop, const Hub& hub, std::filesystem::path file, Duration patience,
           std::function<void(os::FileLock claim)> cut);

 private:
  void check();

  const Hub* hub_;
  std::filesystem::path file_;
  Duration patience_;
  std::function<void(os::FileLock)> cut_;
  Time needed_at_;
  net::Timer timer_;
};

}  // namespace catfish::server
