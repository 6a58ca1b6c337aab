#include "common/deal_text/line_source.hpp"

#include <utility>

#include "common/deal_text/deal_error.hpp"

namespace catfish::deal_text {

std::optional<std::string> LineSource::next() {
  if (std::exchange(after_return_, false) && has_more() && buffer_[at_] == '\n') ++at_;
  if (!has_more()) return std::nullopt;
  ++number_;
  std::string line;
  while (has_more()) {
    const char byte = buffer_[at_++];
    after_return_ = byte == '\r';
    if (after_return_ || byte == '\n') break;
    if (line.size() <= kLongestLine) line += byte;
  }
  if (line.size() > kLongestLine) throw DealError(DealError::Kind::TooManyCards, number_, "...");
  return line;
}

bool LineSource::has_more() {
  while (at_ == buffer_.size() && !at_end_) {
    const std::string bytes = read_more_();
    at_end_ = bytes.empty();
    if (at_end_) decoder_.finish();
    buffer_ = decoder_.decode(bytes);
    at_ = 0;
  }
  return at_ < buffer_.size();
}

}  // namespace catfish::deal_text
