#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/deal_text/deal_error.hpp"
#include "common/deal_text/doubts.hpp"
#include "common/deal_text/notation.hpp"
#include "common/game/deal.hpp"

/// Deals as people type, paste and save them. docs/command-line.md gives the grammar.
namespace catfish::deal_text {

inline constexpr std::size_t kMaxDealBytes = std::size_t{1024} * 1024;

struct WrittenDeal {
  Deal deal;
  Notation notation;
  std::vector<Doubt> doubts;
};

/// A playable deal from two lines of cards. Throws DealError, also where the text has two readings.
WrittenDeal read_written_deal(std::string_view utf8);

/// The same from lines whose parts are settled.
WrittenDeal read_hands(const BySeat<HandLines>& typed);

inline Deal read_deal(std::string_view utf8) {
  return read_written_deal(utf8).deal;
}

}  // namespace catfish::deal_text
