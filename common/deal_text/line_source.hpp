#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "common/text/encoding.hpp"

namespace catfish::deal_text {

/// Gives the next bytes of a file, and none at its end.
using ReadMore = std::function<std::string()>;

/// Cuts a file of any size into lines.
class LineSource {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{64} * 1024;

  LineSource(ReadMore read_more, const std::string& encoding)
      : read_more_(std::move(read_more)), decoder_(encoding) {}

  /// The next line in UTF-8. Throws DealError for one that is too long; the call after that gives
  /// the line after it. Throws text::EncodingError, after which nothing more can be read.
  std::optional<std::string> next();
  /// Of the last line, from 1.
  std::size_t number() const { return number_; }

 private:
  bool has_more();

  ReadMore read_more_;
  text::Decoder decoder_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool at_end_ = false;
  bool after_return_ = false;
  std::size_t number_ = 0;
};

}  // namespace catfish::deal_text
