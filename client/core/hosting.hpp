#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/game/rules.hpp"
#include "common/game/seat.hpp"
#include "common/wire/limits.hpp"

/// What a host sees and can do, as plain values. proto/catfish/v1/host.proto has the details.
namespace catfish::client {

enum class ChatMode : std::uint8_t { Text, Reactions, Off };
enum class Role : std::uint8_t { Person, Cat, Bot, Command };

using GuestId = std::uint64_t;
using SanctionId = std::uint64_t;

struct Guest {
  GuestId id = 0;
  std::string name;
  std::string tag;
  std::string address;
  bool connected = false;
  MatchId match_id = 0;
  std::optional<Seat> seat;
  Role role = Role::Person;
  bool is_host = false;
  bool is_screen = false;
  bool in_arena = false;
  SanctionId mute_id = 0;
  bool has_secret = false;

  friend bool operator==(const Guest&, const Guest&) = default;
};

/// A ban or a mute.
struct Sanction {
  SanctionId id = 0;
  std::string name;
  std::string address;
  UnixTime since = 0;

  friend bool operator==(const Sanction&, const Sanction&) = default;
};

namespace control {

struct Kick {
  GuestId guest = 0;
};
struct Ban {
  GuestId guest = 0;
};
struct LiftBan {
  SanctionId ban = 0;
};
struct Mute {
  GuestId guest = 0;
};
struct LiftMute {
  SanctionId mute = 0;
};
struct Rename {
  GuestId guest = 0;
  std::string name;
};
struct CloseMatch {
  MatchId id = 0;
};
struct PauseAll {
  bool on = true;
};
struct Announce {
  std::string text;  ///< Empty takes it down.
};
struct SetChat {
  ChatMode mode = ChatMode::Text;
};
struct LockDoor {
  bool on = true;
};
struct SetPassword {
  std::string password;  ///< Empty removes it.
};
struct ShowTextOnScreen {
  bool on = true;
};
struct ResetStandings {};
struct StartArena {
  Rules rules;
  std::uint32_t seconds = 0;
  std::uint32_t turn_seconds = 0;  ///< 0: the server's choice.
};
struct EndArena {};

}  // namespace control

using Control = std::variant<control::Kick, control::Ban, control::LiftBan, control::Mute,
                             control::LiftMute, control::Rename, control::CloseMatch,
                             control::PauseAll, control::Announce, control::SetChat,
                             control::LockDoor, control::SetPassword, control::ShowTextOnScreen,
                             control::ResetStandings, control::StartArena, control::EndArena>;

}  // namespace catfish::client
