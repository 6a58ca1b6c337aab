#pragma once

#include <optional>
#include <string>
#include <variant>

#include "catfish/v1/protocol.pb.h"
#include "common/game/avatar.hpp"
#include "common/wire/features.hpp"
#include "common/wire/limits.hpp"
#include "server/people/person.hpp"

namespace catfish::server {

/// What a room needs to know of someone who comes in.
struct Visitor {
  ConnectionId connection{};
  TokenHash token;
  Person person;
  Features features;
  std::optional<Avatar> avatar;  ///< The one that they would like.
  bool is_host = false;
};

/// All that can happen to a room.
namespace input {

/// From someone who is in the room.
struct Request {
  ConnectionId connection{};
  const v1::ClientMessage* message = nullptr;
};
/// Takes the free seat.
struct Sit {
  Visitor visitor;
  std::optional<MatchId> anyone_but;  ///< As in Player.
};
struct SitTogether {
  BySeat<const Visitor*> visitors;
};
struct Watch {
  Visitor visitor;
};
/// Takes the place that the token holds, also from a connection that still has it.
struct Resume {
  Visitor visitor;
};
/// A spectator asks for the seat of the absent player who has their name.
struct Claim {
  Visitor visitor;
};
struct JoinQueue {
  Visitor visitor;
};
struct Disconnect {
  ConnectionId connection{};
  bool by_server = false;  ///< It is stopping, or its computer slept.
};
/// The lobby has found this player another opponent.
struct MoveOut {
  Seat seat = Seat::First;
};
/// The host has kicked or banned this member.
struct Remove {
  TokenHash token;
};
struct Rename {
  TokenHash token;
  std::string name;
  ShortId public_id;  ///< For a spectator who came back, and has only now said who they are.
};
struct CloseByHost {};
/// There are too many rooms that nobody is connected to.
struct Evict {};
/// What the server's settings and its arena mean for this room.
struct Conditions {
  bool host_pause = false;
  bool arena_is_over = false;
};
/// The server itself stood still, and that must not count against anyone.
struct RestartCountdowns {};
/// Acts on one timer, if one is due.
struct Tick {};

}  // namespace input

using RoomInput =
    std::variant<input::Request, input::Sit, input::SitTogether, input::Watch, input::Resume,
                 input::Claim, input::JoinQueue, input::Disconnect, input::MoveOut, input::Remove,
                 input::Rename, input::CloseByHost, input::Evict, input::Conditions,
                 input::RestartCountdowns, input::Tick>;

}  // namespace catfish::server
