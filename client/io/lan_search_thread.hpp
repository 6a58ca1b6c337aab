#pragma once

#include <memory>
#include <vector>

#include "client/core/connect/server_list.hpp"

namespace catfish::client {

/// Asks the LAN for servers twice a second, on a thread of its own, for as long as it lives.
class LanSearchThread {
 public:
  LanSearchThread();
  ~LanSearchThread();
  LanSearchThread(const LanSearchThread&) = delete;
  LanSearchThread& operator=(const LanSearchThread&) = delete;

  /// Those that answered lately, each once, in the order found.
  std::vector<FoundServer> servers() const;

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace catfish::client
