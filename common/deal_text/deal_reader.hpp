#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/deal_text/deal_error.hpp"
#include "common/game/deal.hpp"

/// Deals as people type, paste and save them. docs/command-line.md lists the forms.
namespace catfish::deal_text {

inline constexpr std::size_t kMaxDealBytes = std::size_t{1024} * 1024;

/// A playable deal from two lines of cards, in any encoding that text::to_utf8 knows.
/// Throws DealError rather than guess.
Deal read_deal(std::string_view bytes);

/// One line that read_deal takes for exactly these cards.
std::string write_hand(const Cards& hand);
/// Both hands, each with its line end.
std::string write_deal(const Deal& deal);

}  // namespace catfish::deal_text
