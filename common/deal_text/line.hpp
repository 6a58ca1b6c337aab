#pragma once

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

/// A line of a typed deal. All its text but `typed` has ASCII in place of other punctuation.
struct Line {
  std::size_t number = 0;
  std::string typed;
  std::string text;                  ///< Without its comment.
  std::optional<std::string> label;  ///< Before a colon or an equals sign, or a list's number.
  std::vector<Word> words;           ///< After the label, without the brackets around them.
  std::optional<DealError> fault;    ///< Why it can't be read, whatever it was meant to be.
  std::size_t blank_lines_above = 0;
  bool has_cards = false;            ///< A hand, even a mistyped one, or a size. Not a title.
  bool colon_touches_cards = false;  ///< No space or bracket follows the label's colon.
  bool has_lone_bracket = false;
  bool is_json = false;
  bool starts_deal = false;

  /// A part of `text` as it was typed; the whole line if there is no such part.
  std::string quote(std::string_view part) const;
  DealError error(DealError::Kind kind, std::string_view part) const {
    return DealError(kind, number, quote(part));
  }
  DealError error(DealError::Kind kind) const { return error(kind, text); }
  /// The fault of a line that stands where a hand should, and has few cards or none.
  DealError why_not_a_hand() const;
  /// Whether the words are separated as a spreadsheet's cells are, and not by spaces.
  bool has_cells() const { return words.size() > 1 && !words.back().gap.empty(); }
};

/// Nothing for a blank line, a rule or a comment. Two bracketed lists on one line give two lines.
std::vector<Line> split_line(std::size_t number, const std::string& typed);
std::vector<Word> split_words(std::string_view text);
/// How many of the words look like cards.
std::size_t count_cards(std::span<const Word> words);

}  // namespace catfish::deal_text
