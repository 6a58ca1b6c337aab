#pragma once

#include <cstdint>
#include <string>

#include "tests/support/simulated_client.hpp"

namespace catfish::testing {

inline constexpr std::uint32_t kMatchesEach = 2;
inline constexpr std::uint32_t kMostMoves = 150;

enum class Role : std::uint8_t {
  Player,      ///< Stays in one seat until two matches have been played out there.
  Spectator,   ///< Stays to watch them.
  RandomUser,  ///< Does whatever a user can, at random.
};

/// A real client in the simulation.
struct Participant {
  Participant(SimulatedServer& sim, client::SessionOptions options, Role its_role);

  /// Starts playing by itself: a card whenever it is its turn, or with `stalls` once it was nudged.
  void start_playing(bool stalls);
  bool is_done() const;
  /// Checks what its user was shown over the whole run.
  void audit() const;

  std::string name;
  Role role;
  SimulatedClient client;
};

v1::CreateMatch random_terms(Rng& rng);
/// One that even a player who means to play every match out might give.
client::Command random_harmless_command(Rng& rng);
/// Something that a user might do next. Most commands fit where the client is, and some don't.
client::Command random_command(Rng& rng, const client::State& state);

}  // namespace catfish::testing
