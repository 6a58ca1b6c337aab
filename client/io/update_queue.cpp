#include "client/io/update_queue.hpp"

#include <iterator>

namespace catfish::client {
namespace {

constexpr std::size_t kMostUnreadEvents = 20'000;

/// Replaces all the moves by one event::Entered with the match as it stands. If too many other
/// events remain, the oldest are dropped.
void drop_old_events(Update& update) {
  std::vector<Event>& events = update.events;
  std::erase_if(events,
                [](const Event& event) { return is_any_of<event::Moved, event::Entered>(event); });
  constexpr std::ptrdiff_t kKept = kMostUnreadEvents / 2;
  if (std::ssize(events) > kKept) events.erase(events.begin(), events.end() - kKept);
  if (update.state.match) events.emplace_back(event::Entered{*update.state.match});
}

}  // namespace

void UpdateQueue::put(Update update) {
  const std::scoped_lock lock(mutex_);
  if (update.events.empty() && update.state == latest_.state && update.address == latest_.address &&
      update.finished == latest_.finished && update.ip == latest_.ip) {
    return;
  }
  std::ranges::move(update.events, std::back_inserter(latest_.events));
  update.events = std::move(latest_.events);
  latest_ = std::move(update);
  if (latest_.events.size() > kMostUnreadEvents) drop_old_events(latest_);
  unread_ = true;
  filled_.notify_one();
}

std::optional<Update> UpdateQueue::take(Duration timeout) {
  std::unique_lock lock(mutex_);
  if (timeout > Duration::zero()) filled_.wait_for(lock, timeout, [&] { return unread_; });
  if (!std::exchange(unread_, false)) return std::nullopt;
  return Update{latest_.state, std::exchange(latest_.events, {}), latest_.address, latest_.finished,
                latest_.ip};
}

}  // namespace catfish::client
