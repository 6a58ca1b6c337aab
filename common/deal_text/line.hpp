#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/deal_text/deal_error.hpp"

namespace catfish::deal_text {

struct Word {
  std::string text;
  std::string gap;  ///< The separators before it, spaces left out.
};

/// A line of a typed deal, with ASCII in place of its other punctuation, and no comment.
struct Line {
  std::size_t number = 0;
  std::string text;
  std::optional<std::string> label;  ///< Before a colon or an equals sign, or a list's number.
  std::vector<Word> words;           ///< After the label, without the brackets around them.
  bool colon_touches_cards = false;  ///< No space or bracket follows the label's colon.
  bool has_cards = false;            ///< A hand or a size, not a title. The grammar decides.

  DealError error(DealError::Kind kind) const { return DealError(kind, number, text); }
};

/// The lines that hold more than punctuation. Two bracketed lists on one line count as two lines.
/// Throws DealError where a comment could be cards.
std::vector<Line> split_lines(std::string_view utf8, std::size_t first_number = 1);

std::vector<Word> split_words(std::string_view text);
/// How many of the words look like cards.
std::size_t count_cards(std::span<const Word> words);
/// Whether the words are separated as a spreadsheet's cells are, and not by spaces.
bool has_cells(const Line& line);

}  // namespace catfish::deal_text
