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
  return is_any_of<event::Entered, event::Dealt, event::Moved, event::Ended, event::Left>(event);
}

/// A player must see a match that is dealt to them, and anyone must see that the link has ended.
bool may_hold(const MatchState& finished, const State& state) {
  if (state.status == Status::Failed) return false;
  const bool is_seated = state.match && state.match->view.seat;
  if (!finished.view.seat) return !is_seated;
  if (finished.summary.arena != 0)
    return !state.match || state.match->summary.phase != Phase::Playing;
  return is_seated && state.match->summary.phase == Phase::Waiting &&
         !state.match->summary.players[*state.match->view.seat]->ready;
}

/// Whether the countdown to a change of seats is in its last second, or over.
bool has_counted_down(const MatchState& finished, Time now) {
  return finished.seat_change && now + std::chrono::seconds(1) >= finished.seat_change->at;
}

}  // namespace

ResultHold::Shown ResultHold::pass(State state, std::vector<Event> events, Time now) {
  std::optional<MatchState> last = std::exchange(latest_, state).match;
  if (ended_ && (now >= until_ || !may_hold(*ended_, state))) {
    last.reset();
    ended_.reset();
    std::ranges::move(events, std::back_inserter(held_));
    events = std::exchange(held_, {});
  }

  Shown shown{std::move(state), {}};
  for (Event& event : events) {
    if (std::holds_alternative<event::Left>(event)) last.reset();
    const bool is_refilled = std::holds_alternative<event::Entered>(event) && last &&
                             last->view.seat && last->summary.arena == 0 &&
                             !has_counted_down(*last, now);
    if (is_refilled && !ended_) hold_if_needed(*last, now);
    if (ended_ && changes_the_table(event)) {
      hold_back(std::move(event));
      continue;
    }
    if (const auto* end = std::get_if<event::Ended>(&event)) hold_if_needed(end->match, now);
    shown.events.push_back(std::move(event));
  }
  if (!held_.empty()) {
    shown.state.match = ended_;
    shown.state.match->seat_change.reset();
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

void ResultHold::hold_if_needed(const MatchState& finished, Time now) {
  if (!finished.ending || !may_hold(finished, latest_)) return;
  ended_ = finished;
  const bool waits_for_the_player = finished.view.seat && finished.summary.arena == 0;
  until_ = waits_for_the_player ? kNever : now + timing::kResultShownFor;
}

void ResultHold::hold_back(Event event) {
  // Bots finish matches faster than they can be shown. Only the latest waits, so that we keep up.
  const auto earlier = is_ending(event) ? std::ranges::find_if(held_, is_ending) : held_.end();
  if (earlier != held_.end()) held_.erase(held_.begin(), earlier + 1);
  held_.push_back(std::move(event));
}

}  // namespace catfish::client
