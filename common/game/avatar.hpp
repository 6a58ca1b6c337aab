#pragma once

#include <cstdint>

namespace catfish {

/// Which cat stands for a player, in the order of game.proto. People pick among the first four.
enum class Avatar : std::uint8_t { Ginger, Grey, Calico, Cream, Kitten, Tiger };

}  // namespace catfish
