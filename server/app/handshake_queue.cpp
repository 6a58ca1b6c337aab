#include "server/app/handshake_queue.hpp"

namespace catfish::server {

void HandshakeQueue::add(const std::string& address, Admission admission,
                         std::weak_ptr<Step> step) {
  (admission == Admission::Admitted ? admitted_ : over_a_limit_).add(address, std::move(step));
}

std::shared_ptr<HandshakeQueue::Step> HandshakeQueue::take(Time now) {
  if (now >= over_a_limit_rate_.available_at()) {
    if (std::shared_ptr<Step> step = over_a_limit_.take()) {
      over_a_limit_rate_.take(now);
      return step;
    }
  }
  return admitted_.take();
}

Time HandshakeQueue::deadline(Time now) const {
  if (!admitted_.empty()) return now;
  return over_a_limit_.empty() ? kNever : std::max(now, over_a_limit_rate_.available_at());
}

void HandshakeQueue::Rotation::add(const std::string& address, std::weak_ptr<Step> step) {
  auto& steps = by_address_[address];
  if (steps.empty()) order_.push_back(address);
  steps.push_back(std::move(step));
}

std::shared_ptr<HandshakeQueue::Step> HandshakeQueue::Rotation::take() {
  std::shared_ptr<Step> step;
  while (!step && !order_.empty()) {
    std::string address = std::move(order_.front());
    order_.pop_front();
    auto& steps = by_address_.at(address);
    for (; !step && !steps.empty(); steps.pop_front()) step = steps.front().lock();
    if (steps.empty()) {
      by_address_.erase(address);
    } else {
      order_.push_back(std::move(address));
    }
  }
  return step;
}

}  // namespace catfish::server
