#pragma once

#include <functional>

#include "server/base/options.hpp"
#include "server/room/events.hpp"
#include "server/room/inputs.hpp"
#include "server/room/room_state.hpp"

namespace catfish::server {

/// What a room may ask of the world.
struct RoomContext {
  Time now;
  const Environment* environment = nullptr;
  std::function<MatchId()> new_match_id;
};

/// A state machine. It takes an input, changes only itself, and returns what happened.
class Room {
 public:
  explicit Room(RoomState state) : state_(std::move(state)) {}

  /// Throws Refused, and has then changed nothing.
  RoomEvents apply(const RoomInput& input, const RoomContext& context);
  /// When it next needs an input::Tick.
  Time deadline() const;
  const RoomState& state() const { return state_; }

 private:
  RoomState state_;
};

}  // namespace catfish::server
