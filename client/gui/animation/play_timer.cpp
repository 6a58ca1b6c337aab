#include "client/gui/animation/play_timer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "client/core/timing.hpp"
#include "client/gui/base/settings.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kLongHold{1500};

struct AutoSpeed {
  Duration pause;
  float pace;
};

const AutoSpeed& auto_speed_of(int speed) {
  static constexpr std::array<AutoSpeed, kFastestAutoPlay> kSpeeds = {{{Duration(1400), 1},
                                                                       {Duration(700), 1},
                                                                       {Duration(200), 1.2F},
                                                                       {Duration(60), 2},
                                                                       {Duration(0), 5}}};
  return kSpeeds.at(static_cast<std::size_t>(speed - kSlowestAutoPlay));
}

}  // namespace

void PlayTimer::press(Time now) {
  pressed_until_ = now + timing::kPressKeptFor;
  held_since_ = now;
}

bool PlayTimer::is_due(const Situation& situation, Time now) {
  due_at_ = kNever;
  const bool races = situation.auto_speed == kFastestAutoPlay;
  const bool could_play = situation.our_turn && (situation.picture_at_rest || races);
  could_play_since_ = could_play ? std::min(could_play_since_, now) : kNever;
  if (situation.our_turn && now < std::exchange(pressed_until_, {})) return true;
  if (!could_play) return false;
  if (held_since_ != kNever) due_at_ = held_since_ + timing::kHoldAfter;
  if (situation.auto_speed) {
    due_at_ = std::min(due_at_, could_play_since_ + auto_speed_of(*situation.auto_speed).pause);
  }
  if (now < due_at_) return false;
  due_at_ = kNever;
  return true;
}

bool PlayTimer::is_long_held(Time now) const {
  return held_since_ != kNever && now >= held_since_ + kLongHold;
}

float animation_pace(int auto_speed) {
  return auto_speed_of(auto_speed).pace;
}

}  // namespace catfish::gui
