#include "client/io/update_queue.hpp"

#include <iterator>

namespace catfish::client {
namespace {

constexpr std::size_t kMostUnreadEvents = 20'000;

/// Drops the moves, for which a fresh start can stand in; then, if need be, the oldest of the rest.
void thin_out(Update& update) {
  std::vector<Event>& events = update.events;
  std::erase_if(events, [](const Event& event) {
    return std::holds_alternative<event::Moved>(event) ||
           std::holds_alternative<event::Entered>(event);
  });
  constexpr std::ptrdiff_t kKept = kMostUnreadEvents / 2;
  if (std::ssize(events) > kKept) events.erase(events.begin(), events.end() - kKept);
  if (update.state.match) events.emplace_back(event::Entered{*update.state.match});
}

}  // namespace

void UpdateQueue::put(Update update) {
  const std::scoped_lock lock(mutex_);
  if (update.events.empty() && update.state == latest_.state && update.address == latest_.address &&
      update.finished == latest_.finished) {
    return;
  }
  std::ranges::move(update.events, std::back_inserter(latest_.events));
  update.events = std::move(latest_.events);
  latest_ = std::move(update);
  if (latest_.events.size() > kMostUnreadEvents) thin_out(latest_);
  unread_ = true;
  filled_.notify_one();
}

std::optional<Update> UpdateQueue::take(Duration patience) {
  std::unique_lock lock(mutex_);
  if (patience > Duration::zero()) filled_.wait_for(lock, patience, [&] { return unread_; });
  if (!std::exchange(unread_, false)) return std::nullopt;
  return Update{latest_.state, std::exchange(latest_.events, {}), latest_.address,
                latest_.finished};
}

}  // namespace catfish::client
