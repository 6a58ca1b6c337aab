#include "client/gui/animation/mash_guard.hpp"

#include "client/core/timing.hpp"

#include <algorithm>

namespace catfish::gui {
namespace {

// A press that was on its way when the buttons appeared was not meant for them.
constexpr Duration kTimeToNotice{700};
constexpr Duration kGapInARun{450};
constexpr int kShortestRun = 3;

}  // namespace

void MashGuard::record_press(Time now) {
  run_ = now - pressed_at_ < kGapInARun ? std::min(run_ + 1, kShortestRun) : 1;
  pressed_at_ = now;
  if (!is_open(now)) close(now);
}

void MashGuard::close(Time now) {
  opens_at_ = std::max(now + kTimeToNotice, pressed_at_ + timing::kRestInPresses);
}

bool MashGuard::is_mashing(Time now) const {
  return run_ >= kShortestRun && now - pressed_at_ < kGapInARun;
}

}  // namespace catfish::gui
