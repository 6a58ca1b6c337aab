#include "server/io/lifeline.hpp"

#include <spdlog/spdlog.h>

#include "common/os/clock.hpp"

namespace catfish::server {

Lifeline::Lifeline(net::Loop& loop, const Hub& hub, std::filesystem::path file, Duration patience,
                   std::function<void(os::FileLock)> cut)
    : hub_(&hub),
      file_(std::move(file)),
      patience_(patience),
      cut_(std::move(cut)),
      needed_at_(os::now()),
      timer_(loop, [this] { check(); }) {
  timer_.fire_by(needed_at_);
}

void Lifeline::check() {
  const Time now = os::now();
  if (hub_->connections() > 0) {
    needed_at_ = now;
  } else if (now - needed_at_ >= patience_) {
    try {
      auto claim = os::FileLock::try_take(file_, os::FileLock::Kind::Exclusive);
      if (claim) return cut_(std::move(*claim));
    } catch (const std::runtime_error& error) {
      spdlog::debug("cannot check the lifeline: {}", error.what());
    }
  }
  timer_.fire_by(now + Duration(250));
}

}  // namespace catfish::server
