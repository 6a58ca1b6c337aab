#pragma once

#include "common/deal_text/line.hpp"

namespace catfish::deal_text {

/// Cuts text of any size into the lines that hold more than punctuation or a comment.
/// A line that starts as JSON goes to the JSON parser, and gives a line for each hand.
class LineReader {
 public:
  explicit LineReader(std::size_t longest_line) : longest_line_(longest_line) {}

  /// The lines that end in this piece of the text.
  std::vector<Line> read(std::string_view utf8, bool is_last_piece);

 private:
  void end_line(std::vector<Line>& lines);

  std::size_t longest_line_;
  std::u32string unfinished_;
  char32_t previous_ = 0;
  std::size_t number_ = 0;
  std::size_t blank_lines_ = 0;
  bool after_title_comment_ = false;
  bool in_broken_json_ = false;
};

/// The same for a whole text, in which JSON may take several lines.
std::vector<Line> read_lines(std::string_view utf8);

}  // namespace catfish::deal_text
