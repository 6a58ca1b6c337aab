#include "common/deal_text/line_source.hpp"

#include <utility>

#include "common/deal_text/deal_error.hpp"
#include "common/text/encoding.hpp"

namespace catfish::deal_text {

std::optional<std::string> LineSource::next() {
  if (number_ == 0) take_byte_order_mark();
  if (std::exchange(after_return_, false) && has(unit_) && peek() == '\n') at_ += unit_;
  if (!has(1)) return std::nullopt;
  ++number_;
  std::string bytes = mark_;
  bool ended = false;
  while (!ended && has(unit_)) {
    after_return_ = peek() == '\r';
    ended = after_return_ || peek() == '\n';
    if (!ended && bytes.size() <= kLongestLine) bytes.append(buffer_, at_, unit_);
    at_ += unit_;
  }
  const bool cut_in_a_character = !ended && std::exchange(at_, buffer_.size()) < buffer_.size();
  if (bytes.size() > kLongestLine) throw DealError(DealError::Kind::TooManyCards, number_, "...");
  if (cut_in_a_character) throw DealError(DealError::Kind::NotText, number_);
  try {
    return text::to_utf8(bytes);
  } catch (const std::runtime_error&) {
    throw DealError(DealError::Kind::NotText, number_);
  }
}

bool LineSource::has(std::size_t bytes) {
  while (buffer_.size() - at_ < bytes && !at_end_) {
    const std::string more = read_more_();
    at_end_ = more.empty();
    buffer_.erase(0, std::exchange(at_, 0)) += more;
  }
  return buffer_.size() - at_ >= bytes;
}

void LineSource::take_byte_order_mark() {
  has(3);
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (!buffer_.starts_with(mark)) continue;
    mark_ = mark;
    at_ = mark.size();
    unit_ = mark.size() == 2 ? 2 : 1;
  }
}

char LineSource::peek() const {
  if (unit_ == 1) return buffer_[at_];
  const std::size_t low = mark_.front() == '\xFF' ? 0 : 1;
  return buffer_[at_ + 1 - low] == '\0' ? buffer_[at_ + low] : '\0';
}

}  // namespace catfish::deal_text
