#pragma once

#include <array>
#include <span>
#include <string>

#include "common/game/deal.hpp"

namespace catfish::deal_text {

/// How a deal was written. The default is numbers with spaces between them.
struct Notation {
  std::array<char, kJoker + 1> letters{};  ///< By rank: its letter, or 0 for a number.
  bool packed = false;

  friend bool operator==(const Notation&, const Notation&) = default;
};

/// Cards for people to read. Where packing them would have two readings, they get spaces.
std::string write_cards(std::span<const Card> cards, const Notation& notation);
/// One line that is read back as exactly these cards.
std::string write_hand(const Cards& hand, const Notation& notation = {});
/// Both hands, each with its line end.
std::string write_deal(const Deal& deal, const Notation& notation = {});

}  // namespace catfish::deal_text
