#pragma once

#include <optional>

#include "common/wire/time.hpp"

namespace catfish::gui {

/// Decides when our card is laid: at a press, while a key is held, or by auto-play. Only a
/// press and the top speed of auto-play don't wait for the animation.
class PlayTimer {
 public:
  struct Situation {
    bool our_turn = false;  ///< In the game, which the animation may lag behind.
    bool picture_at_rest = true;
    std::optional<int> auto_speed;
  };

  /// A press that comes a little early is kept for our turn.
  void press(Time now);
  void release() { held_since_ = kNever; }
  void forget_press() { pressed_until_ = {}; }

  /// Whether to lay the card now. Ask after every change, and at next_check().
  bool is_due(const Situation& situation, Time now);
  Time next_check() const { return due_at_; }
  /// Whether the player holds the key to let the game run.
  bool is_long_held(Time now) const;

 private:
  Time pressed_until_{};
  Time held_since_ = kNever;
  Time could_play_since_ = kNever;
  Time due_at_ = kNever;
};

/// How fast the animation runs at an auto-play speed.
float animation_pace(int auto_speed);

}  // namespace catfish::gui
