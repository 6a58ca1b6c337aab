#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "common/net/loop.hpp"
#include "common/os/file_lock.hpp"
#include "server/api/hub.hpp"

namespace catfish::server {

/// Ends a server that a window started, once no window holds a lock on `file` and nobody has been
/// connected for `idle_limit`.
class IdleShutdown {
 public:
  /// `stop` gets the exclusive lock on `file`. Keep it until the process ends, so that a window
  /// that starts meanwhile waits, and then starts a new server.
  IdleShutdown(net::Loop& loop, const Hub& hub, std::filesystem::path file, Duration idle_limit,
               std::function<void(os::FileLock claim)> stop);

 private:
  void check();

  const Hub* hub_;
  std::filesystem::path file_;
  Duration idle_limit_;
  std::function<void(os::FileLock)> stop_;
  Time needed_at_;
  net::Timer timer_;
};

}  // namespace catfish::server
