#pragma once

#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "client/io/lan_search.hpp"

namespace catfish::client {

/// A LanSearch on a thread of its own.
class LanSearchThread {
 public:
  ~LanSearchThread() { loop_.stop(); }

  /// The servers that answered lately, each once, in the order found.
  std::vector<FoundServer> servers() const {
    const std::scoped_lock lock(mutex_);
    return servers_;
  }

 private:
  void set_servers(std::vector<FoundServer> servers) {
    const std::scoped_lock lock(mutex_);
    servers_ = std::move(servers);
  }

  mutable std::mutex mutex_;
  std::vector<FoundServer> servers_;
  net::Loop loop_;
  LanSearch search_{loop_, {.on_list = std::bind_front(&LanSearchThread::set_servers, this)}};
  std::jthread thread_{[this] { loop_.run(); }};
};

}  // namespace catfish::client
