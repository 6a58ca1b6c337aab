#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace catfish::deal_text {

/// Gives the next bytes of a file, and none at its end.
using ReadMore = std::function<std::string()>;

/// Cuts a file of any size into lines, in the encodings that text::to_utf8 knows.
class LineSource {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{64} * 1024;

  explicit LineSource(ReadMore read_more) : read_more_(std::move(read_more)) {}

  /// The next line in UTF-8. Throws DealError for one that is not text, or is too long; the call
  /// after that gives the line after it.
  std::optional<std::string> next();
  /// Of the last line, from 1.
  std::size_t number() const { return number_; }

 private:
  bool has(std::size_t bytes);
  void take_byte_order_mark();
  /// The character that comes next if it is ASCII, else NUL.
  char peek() const;

  ReadMore read_more_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool at_end_ = false;
  std::string mark_;
  std::size_t unit_ = 1;  ///< Two bytes in UTF-16.
  bool after_return_ = false;
  std::size_t number_ = 0;
};

}  // namespace catfish::deal_text
