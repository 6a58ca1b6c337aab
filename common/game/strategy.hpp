#pragma once

#include <cstdint>

#include "common/game/avatar.hpp"
#include "common/game/view.hpp"

/// The computer players. Each is given a seat's view, and never the deal.
namespace catfish {

/// In the order of game.proto.
enum class Level : std::uint8_t { Kitten, Cat, Tiger };

constexpr Avatar avatar_of(Level level) {
  if (level == Level::Cat) return Avatar::Grey;
  return level == Level::Kitten ? Avatar::Kitten : Avatar::Tiger;
}

/// The place in the hand of the card to lay. It must be the viewer's turn. The same arguments give
/// the same answer.
std::uint32_t choose_card(Level level, const View& view, const Rules& rules, std::uint64_t seed);

}  // namespace catfish
