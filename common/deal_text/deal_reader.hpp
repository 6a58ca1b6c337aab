#pragma once

#include "common/deal_text/line.hpp"
#include "common/deal_text/notation.hpp"

/// Deals as people type, paste and save them. docs/command-line.md gives the grammar.
namespace catfish::deal_text {

inline constexpr std::size_t kMaxDealBytes = std::size_t{1024} * 1024;

struct WrittenDeal {
  Deal deal;
  Notation notation;
  /// Warnings in English, about names and titles that could have held a card.
  std::vector<std::string> doubts;
};

/// A playable deal from two lines of cards. Throws DealError, also where the text has two readings.
WrittenDeal read_written_deal(std::string_view utf8);

// The steps that a batch shares. They throw DealError too.

/// deal = {title} [size {title}] hand [heading] [size {title}] hand
WrittenDeal read_hands(std::span<const Line> lines);
/// The cards of a line. Digits alone, such as "12" or "24105", have a second reading.
std::vector<Cards> readings_of(const Line& line);
/// Under "first,second" the hands are written downwards, or side by side.
void refuse_columns(const Line& header, const Line& row);
/// One number for both hands, or one for each.
bool could_be_a_size(const Line& line);
std::string doubt_about_title(const Line& title);

}  // namespace catfish::deal_text
