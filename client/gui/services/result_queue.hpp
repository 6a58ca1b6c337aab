#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>

#include "client/gui/model/event.hpp"

namespace catfish::gui {

/// Carries events from workers to the drawing thread. Copies share one queue, so a job keeps a
/// copy, and a service cancels the results of its earlier jobs by taking a new queue.
class ResultQueue {
 public:
  void put(Event event) const {
    const std::scoped_lock lock(shared_->mutex);
    shared_->events.push_back(std::move(event));
  }

  std::optional<Event> take() const {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->events.empty()) return std::nullopt;
    Event event = std::move(shared_->events.front());
    shared_->events.pop_front();
    return event;
  }

 private:
  struct Shared {
    std::mutex mutex;
    std::deque<Event> events;
  };

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace catfish::gui
