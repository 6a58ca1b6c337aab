#include "client/io/lan_search.hpp"

#include <mutex>
#include <thread>

#include "client/io/searcher.hpp"

namespace catfish::client {

class LanSearch::Worker {
 public:
  Worker()
      : searcher_(loop_,
                  [this](std::vector<FoundServer> servers) {
                    const std::scoped_lock lock(mutex_);
                    servers_ = std::move(servers);
                  }),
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
  Searcher searcher_;
  std::jthread thread_;
};

LanSearch::LanSearch() : worker_(std::make_unique<Worker>()) {}

LanSearch::~LanSearch() = default;

std::vector<FoundServer> LanSearch::servers() const {
  return worker_->servers();
}

}  // namespace catfish::client
