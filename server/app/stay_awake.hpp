#pragma once

#include "common/wire/time.hpp"

namespace catfish::server {

/// Decides when the computer must not fall asleep: while a guest is connected, and for the grace
/// period after. A desktop whose idle time is up sleeps as soon as it may, so without that a short
/// loss of the Wi-Fi would end the game.
class StayAwake {
 public:
  explicit StayAwake(Duration grace) : grace_(grace) {}

  /// Returns whether the computer must stay awake now.
  bool update(bool has_guests, Time now) {
    if (has_guests || had_guests_) until_ = now + grace_;
    had_guests_ = has_guests;
    return has_guests || now < until_;
  }

 private:
  Duration grace_;
  bool had_guests_ = false;
  Time until_{};
};

}  // namespace catfish::server
