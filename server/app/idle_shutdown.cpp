#include "server/app/idle_shutdown.hpp"

#include <spdlog/spdlog.h>

#include "common/os/clock.hpp"

namespace catfish::server {

IdleShutdown::IdleShutdown(net::Loop& loop, const Hub& hub, std::filesystem::path file,
                           Duration idle_limit, std::function<void(os::FileLock)> stop)
    : hub_(&hub),
      file_(std::move(file)),
      idle_limit_(idle_limit),
      stop_(std::move(stop)),
      needed_at_(os::now()),
      timer_(loop, [this] { check(); }) {
  timer_.fire_by(needed_at_);
}

void IdleShutdown::check() {
  const Time now = os::now();
  if (hub_->connections() > 0) {
    needed_at_ = now;
  } else if (now - needed_at_ >= idle_limit_) {
    try {
      auto claim = os::FileLock::try_take(file_, os::FileLock::Kind::Exclusive);
      if (claim) return stop_(std::move(*claim));
    } catch (const std::runtime_error& error) {
      spdlog::debug("cannot check the lifeline: {}", error.what());
    }
  }
  timer_.fire_by(now + Duration(250));
}

}  // namespace catfish::server
