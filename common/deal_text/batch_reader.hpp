#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <variant>

#include "common/deal_text/deal_reader.hpp"
#include "common/deal_text/line_source.hpp"

namespace catfish::deal_text {

struct BatchDeal {
  std::size_t line = 0;  ///< Of its first hand.
  std::variant<WrittenDeal, DealError> read;
};

/// Reads one deal after another in constant memory. Every two hands are a deal, and a mistyped hand
/// still counts as one, so that the deals after it stay in step. docs/command-line.md has the
/// rules.
class BatchReader {
 public:
  explicit BatchReader(ReadMore read_more, const std::string& encoding = text::kUtf8)
      : source_(std::move(read_more), encoding) {}

  /// Throws DealError only where the layout of the whole file is at fault. Throws
  /// text::EncodingError, since a line that can't be read may be a title as well as a hand.
  std::optional<BatchDeal> next();

 private:
  struct Entry {
    Line line;
    std::optional<DealError> fault;  ///< It could not be read, and counts as a hand.
    bool after_gap = false;          ///< A blank line or a comment is above it.
  };

  void read_line();
  /// Null past the end.
  const Entry* peek(std::size_t ahead);
  Entry take();
  std::optional<Line> take_titles();
  void refuse_hands_in_columns();
  bool is_heading(std::size_t at);
  bool is_known_title(const Line& line) const;
  bool starts_with_a_new_title();
  bool starts_with_a_size(std::size_t start);
  bool lacks_second_hand(const Line& first);
  /// How many entries there are from `start` to the next gap or title. Nothing if very many.
  std::optional<std::size_t> paragraph_size(std::size_t start, const std::string& title = {});

  LineSource source_;
  bool at_end_ = false;
  bool after_gap_ = true;
  std::deque<Entry> ahead_;
  bool is_first_deal_ = true;
  bool has_sizes_ = false;
  std::optional<Doubt> unsure_title_;
  std::string last_title_;  ///< Less its digits.
};

}  // namespace catfish::deal_text
