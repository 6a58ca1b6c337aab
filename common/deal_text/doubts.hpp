#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/deal_text/grammar.hpp"
#include "common/game/deal.hpp"

namespace catfish::deal_text {

/// Text that was not read as cards, though it ends like one. Nothing tells "annk" from "mark", or
/// "Ann K" from "Part A", so the likelier reading is taken and the reader is told.
struct Doubt {
  enum class Kind : std::uint8_t { Name, Title };

  Kind kind = Kind::Name;
  std::size_t line = 0;
  std::string text;
};

/// `typed` are the lines before their labels were settled, and `read` the same lines afterwards.
std::vector<Doubt> doubts_about(const BySeat<HandLines>& typed, const BySeat<HandLines>& read,
                                const Deal& deal);
std::string describe(const Doubt& doubt);

}  // namespace catfish::deal_text
