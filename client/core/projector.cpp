#include "client/core/projector.hpp"

#include <algorithm>
#include <utility>

namespace catfish::client {
namespace {

constexpr Duration kAskAgainAfter = std::chrono::seconds(1);
constexpr Duration kShowTheEndFor = std::chrono::seconds(8);

}  // namespace

std::vector<Command> Projector::decide(const State& state, std::span<const Event> events,
                                       Time now) {
  for (const Event& event : events) {
    const bool refused = std::holds_alternative<event::ErrorReported>(event) && !state.match;
    if (refused || std::holds_alternative<event::Left>(event)) {
      act_at_ = refused ? now + kAskAgainAfter : kNever;
    }
  }
  if (!state.match) {
    if (act_at_ != kNever && now < act_at_) return {};
    act_at_ = kNever;
    return {command::Watch{}};
  }
  const Summary& summary = state.match->summary;
  const bool running = summary.phase == Phase::Playing && !summary.paused;
  act_at_ = running ? kNever : std::min(act_at_, now + kShowTheEndFor);
  if (now < act_at_) return {};
  act_at_ = kNever;
  return {command::Leave{}};
}

}  // namespace catfish::client
