#pragma once

#include <cstdint>
#include <optional>

#include "common/game/seat.hpp"
#include "common/wire/time.hpp"

namespace catfish::server {

/// All that can make a room stand still. Clocks, countdowns and computer players stop.
struct Pause {
  enum class Kind : std::uint8_t {
    None,
    Absence,  ///< Nobody was connected, or a player chose to wait for their opponent.
    Agreed,
  };

  Kind kind = Kind::None;
  /// The host has paused everyone. That can lie over either kind, and also holds back a deal.
  bool by_host = false;
  BySeat<bool> wanted;  ///< Who has asked for a pause, or agreed to one.
  /// Of a Play that came while plays were held. It is laid afterwards.
  std::optional<std::uint8_t> held_choice;
  UnixTime since = 0;  ///< These two are set unless the kind is None.
  Time expires_at;

  bool is_on() const { return has_kind() || by_host; }
  bool has_kind() const { return kind != Kind::None; }
  bool is_agreed() const { return kind == Kind::Agreed; }
  bool holds_plays() const { return is_agreed() || by_host; }
  bool is_wanted_by_both() const { return wanted.first && wanted.second; }
};

}  // namespace catfish::server
