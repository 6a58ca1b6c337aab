#include "client/io/lan_search_thread.hpp"

#include <mutex>
#include <thread>

#include "client/io/lan_search.hpp"

namespace catfish::client {

class LanSearchThread::Worker {
 public:
  Worker()
      : search_(loop_, {.on_list =
                            [this](std::vector<FoundServer> servers) {
                              const std::scoped_lock lock(mutex_);
                              servers_ = std::move(servers);
                            }}),
        thread_([this] { loop_.run(); }) {}
  ~Worker() { loop_.stop(); }

  std::vector<FoundServer> servers() const {
    const std::scoped_lock lock(mutex_);
    return servers_;
  }

 private:
  mutable std::mutex mutex_;
  std::vector<FoundServer> servers_;
  net::Loop loop_;
  LanSearch search_;
  std::jthread thread_;
};

LanSearchThread::LanSearchThread() : worker_(std::make_unique<Worker>()) {}

LanSearchThread::~LanSearchThread() = default;

std::vector<FoundServer> LanSearchThread::servers() const {
  return worker_->servers();
}

}  // namespace catfish::client
