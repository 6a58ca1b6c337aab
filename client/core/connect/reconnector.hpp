#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "client/core/error.hpp"
#include "client/core/timing.hpp"
#include "common/wire/frame.hpp"
#include "common/wire/limits.hpp"
#include "common/wire/rate_limiter.hpp"

namespace catfish::client {

/// What a session wants done with its socket, in this order.
struct Output {
  bool hang_up = false;
  bool dial = false;
  std::string bytes;
};

/// One connection after another: dialling with back-off, heartbeats, and keeping under the
/// server's rate limit. It knows nothing of matches.
class Reconnector {
 public:
  void dial(Time now);
  void connected(Time now);
  /// Hangs up. With `redial` it dials again by itself, after a wait that grows until
  /// reset_back_off().
  void drop(bool redial, Time now);
  void reset_back_off() { back_off_ = timing::kFirstBackOff; }
  bool is_open() const { return stage_ == Stage::Open; }
  bool is_down() const { return stage_ == Stage::Down; }

  void send(const google::protobuf::MessageLite& request, Time now);
  void feed(std::string_view bytes, Time now);
  wire::FrameReader& reader() { return reader_; }

  /// Returns why the connection must be dropped, if it must.
  std::optional<ErrorCode> tick(Time now);
  Time deadline() const;
  Output take_output() { return std::exchange(output_, {}); }

  /// For a Play, which the server doesn't count.
  void send_at_once(const google::protobuf::MessageLite& request, Time now);

 private:
  enum class Stage : std::uint8_t { Down, Dialling, Open };

  void send_what_is_allowed(Time now);

  Stage stage_ = Stage::Down;
  Time give_up_at_ = kNever;
  Time redial_at_ = kNever;
  Time sent_at_;
  Time pinged_at_;
  Time heard_at_;
  Duration back_off_ = timing::kFirstBackOff;
  // Well under the server's limit, since the network bunches requests up.
  RateLimiter pace_{Duration(25), kMessageBurst / 2};
  std::deque<std::string> waiting_;
  wire::FrameReader reader_{kMaxServerFrame};
  Output output_;
};

}  // namespace catfish::client
