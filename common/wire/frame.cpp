#include "common/wire/frame.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <cstdint>

namespace catfish::wire {
namespace {

constexpr std::size_t kLongestVarint = 10;
// A move fits in this, so playing allocates nothing. Each connection has two such buffers.
constexpr std::size_t kLargestIdleBuffer = 32;

}  // namespace

std::string frame(const google::protobuf::MessageLite& message) {
  using google::protobuf::io::CodedOutputStream;
  const auto size = static_cast<std::uint32_t>(message.ByteSizeLong());
  std::string bytes(CodedOutputStream::VarintSize32(size) + size, '\0');
  auto* start = reinterpret_cast<std::uint8_t*>(bytes.data());
  message.SerializeWithCachedSizesToArray(CodedOutputStream::WriteVarint32ToArray(size, start));
  return bytes;
}

bool parse(std::string_view bytes, google::protobuf::MessageLite& message) {
#if GOOGLE_PROTOBUF_VERSION < 4022000
  [[maybe_unused]] static const auto kSilenced = google::protobuf::SetLogHandler(nullptr);
#endif
  return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

void FrameReader::feed(std::string_view bytes) {
  if (!broken_) buffer_ += bytes;
}

std::optional<std::string_view> FrameReader::next() {
  const std::string_view rest = std::string_view(buffer_).substr(read_);
  std::uint64_t size = 0;
  for (std::size_t index = 0; index < rest.size() && !broken_; ++index) {
    const auto byte = static_cast<std::uint8_t>(rest[index]);
    const std::uint64_t digit = byte & 0x7FU;
    const bool goes_on = byte != digit;
    const bool last_allowed = index + 1 == kLongestVarint;
    size |= digit << (7 * index);
    broken_ = size > max_frame_ || (last_allowed && byte != 0);
    if (broken_ || goes_on) continue;
    if (rest.size() - index - 1 < size) break;
    read_ += index + 1 + size;
    return rest.substr(index + 1, size);
  }
  drop_what_was_read();
  return std::nullopt;
}

void FrameReader::drop_what_was_read() {
  if (read_ == buffer_.size()) {
    clear_and_shrink(buffer_);
  } else {
    buffer_.erase(0, read_);
  }
  read_ = 0;
}

void clear_and_shrink(std::string& buffer) {
  buffer.clear();
  if (buffer.capacity() > kLargestIdleBuffer) buffer.shrink_to_fit();
}

}  // namespace catfish::wire
