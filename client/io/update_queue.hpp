#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>

#include "client/io/session_thread.hpp"

namespace catfish::client {

/// Hands a session's updates to its reader on another thread, and stays small if nobody reads.
class UpdateQueue {
 public:
  /// Does nothing if the update holds no news.
  void put(Update update);
  std::optional<Update> take(Duration timeout);

 private:
  std::mutex mutex_;
  std::condition_variable filled_;
  Update latest_;
  bool unread_ = false;
};

}  // namespace catfish::client
