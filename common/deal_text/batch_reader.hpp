#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <variant>

#include "common/deal_text/deal_reader.hpp"
#include "common/deal_text/line_reader.hpp"
#include "common/text/encoding.hpp"

namespace catfish::deal_text {

/// Gives the next bytes of a file, and none at its end.
using ReadMore = std::function<std::string()>;

struct BatchDeal {
  std::size_t line = 0;  ///< Of its first hand.
  std::variant<WrittenDeal, DealError> read;
  /// In a batch with answers, each reading of the winner's hand. None stands for a draw.
  std::vector<Cards> answer;
};

/// Reads one deal after another in constant memory. Blank lines, titles and labels cut the file
/// into groups of lines, and a group gives results only if it is made of whole deals.
class BatchReader {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{64} * 1024;

  BatchReader(ReadMore read_more, const std::string& encoding, bool has_answers)
      : read_more_(std::move(read_more)), decoder_(encoding), has_answers_(has_answers) {}

  /// Throws DealError only where the layout of the whole file is at fault. Throws
  /// text::EncodingError, since a line that can't be read may be a title as well as a hand.
  std::optional<BatchDeal> next();

 private:
  /// The lines that count towards a deal: all but titles and headings.
  using Rows = std::vector<const Line*>;

  void add(Line line);
  bool is_set_apart(const Line& line) const;
  std::size_t count_rows_per_deal() const;
  std::size_t group_size() const;
  Rows rows_of(std::span<const Line> group, bool is_whole_file) const;
  void read_group();
  void read_deals(const Line* top, std::span<const Line* const> rows);
  BatchDeal read_deal(const Line* top, std::span<const Line* const> rows,
                      const std::optional<DealError>& fault) const;

  ReadMore read_more_;
  text::Decoder decoder_;
  LineReader line_reader_{kLongestLine};
  bool has_answers_;
  bool at_end_ = false;
  bool is_first_group_ = true;
  bool group_goes_on_ = false;  ///< The last group was too long to be read at once.
  std::deque<Line> ahead_;
  std::size_t bytes_ahead_ = 0;
  /// The fewest blank lines below any hand. In a double-spaced file, one sets nothing apart.
  std::size_t spacing_ = SIZE_MAX;
  std::string last_title_;  ///< Less its number.
  std::size_t rows_per_deal_ = 0;
  std::deque<BatchDeal> ready_;
};

}  // namespace catfish::deal_text
