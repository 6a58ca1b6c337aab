#pragma once

#include "common/wire/time.hpp"

namespace catfish::gui {

/// Keeps buttons that have just appeared from a player who is still pressing to play. They open
/// once the presses have rested, however long that takes, and then stay open.
class MashGuard {
 public:
  /// The play key or the mouse button went down, or repeated.
  void record_press(Time now);
  /// New buttons have appeared, or old ones mean something else.
  void close(Time now);

  bool is_open(Time now) const { return now >= opens_at_; }
  /// Whether several presses have just come in a quick run.
  bool is_mashing(Time now) const;
  Time next_change(Time now) const { return is_open(now) ? kNever : opens_at_; }

 private:
  Time pressed_at_{};
  Time opens_at_{};
  int run_ = 0;
};

}  // namespace catfish::gui
