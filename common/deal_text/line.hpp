#pragma once

#include <cstddef>
#include <optional>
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
  std::vector<Word> words;           ///< After the label, less the brackets around them.

  DealError error(DealError::Kind kind) const { return DealError(kind, number, text); }
};

/// The lines that hold more than punctuation. Two bracketed lists on one line count as two lines.
std::vector<Line> split_lines(std::string_view utf8);

std::vector<Word> split_words(std::string_view text);

}  // namespace catfish::deal_text
