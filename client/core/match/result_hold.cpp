#include "client/core/match/result_hold.hpp"

#include "client/core/timing.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace catfish::client {
namespace {

bool is_ending(const Event& event) {
  return std::holds_alternative<event::Ended>(event);
}

bool changes_the_table(const Event& event) {
  return is_ending(event) || std::holds_alternative<event::Entered>(event) ||
         std::holds_alternative<event::Dealt>(event) ||
         std::holds_alternative<event::Moved>(event) || std::holds_alternative<event::Left>(event);
}

}  // namespace

ResultHold::Shown ResultHold::pass(State state, std::vector<Event> events, Time now) {
  latest_ = state;
  // A player must see their own match, and anyone must see that the link has ended.
  const bool may_hold = state.status != Status::Failed && !(state.match && state.match->view.seat);
  if (ended_ && (now >= until_ || !may_hold)) {
    ended_.reset();
    std::ranges::move(events, std::back_inserter(held_));
    events = std::exchange(held_, {});
  }

  Shown shown{std::move(state), {}};
  for (Event& event : events) {
    if (ended_ && changes_the_table(event)) {
      hold_back(std::move(event));
      continue;
    }
    const auto* end = std::get_if<event::Ended>(&event);
    if (end != nullptr && may_hold && end->match.ending && !end->match.view.seat) {
      ended_ = end->match;
      until_ = now + timing::kResultShownFor;
    }
    shown.events.push_back(std::move(event));
  }
  if (!held_.empty()) {
    shown.state.match = ended_;
  } else if (ended_ && shown.state.match) {
    ended_ = shown.state.match;
  }
  return shown;
}

std::optional<ResultHold::Shown> ResultHold::tick(Time now) {
  if (now < deadline()) return std::nullopt;
  return pass(latest_, {}, now);
}

void ResultHold::release() {
  std::erase_if(held_, is_ending);
  until_ = Time();
}

void ResultHold::hold_back(Event event) {
  // Bots finish matches faster than they can be shown. Only the latest waits, so that we keep up.
  const auto earlier = is_ending(event) ? std::ranges::find_if(held_, is_ending) : held_.end();
  if (earlier != held_.end()) held_.erase(held_.begin(), earlier + 1);
  held_.push_back(std::move(event));
}

}  // namespace catfish::client
