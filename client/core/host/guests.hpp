#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/game/seat.hpp"
#include "common/wire/limits.hpp"

/// What a host sees, as plain values. proto/catfish/v1/host.proto has the details.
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
  bool is_idle = false;  ///< In the running arena, they leave their cards to the clock.
};

/// Text that someone typed in a match.
struct ChatLine {
  GuestId guest_id = 0;  ///< They may have gone since.
  std::string name;
  std::string text;
  UnixTime said_at = 0;
};

/// A ban or a mute.
struct Sanction {
  SanctionId id = 0;
  std::string name;
  std::string address;
  UnixTime since = 0;
};

}  // namespace catfish::client
