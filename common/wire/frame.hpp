#pragma once

#include <google/protobuf/message_lite.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace catfish::wire {

/// The message behind its length.
std::string frame(const google::protobuf::MessageLite& message);

/// Parses without protobuf's own line on stderr, which a peer could use to flood a log.
bool parse(std::string_view bytes, google::protobuf::MessageLite& message);

/// Cuts a stream of bytes into frames.
class FrameReader {
 public:
  explicit FrameReader(std::size_t max_frame) : max_frame_(max_frame) {}

  void feed(std::string_view bytes);
  /// The next whole frame, valid until the next call of either function.
  std::optional<std::string_view> next();
  /// Whether next() met a length over the limit. The stream can't be read past it.
  bool broken() const { return broken_; }
  std::size_t unread() const { return buffer_.size() - read_; }

 private:
  void drop_what_was_read();

  std::string buffer_;
  std::size_t read_ = 0;
  std::size_t max_frame_;
  bool broken_ = false;
};

/// Empties a buffer, and frees it if one burst made it large.
void clear_and_shrink(std::string& buffer);

}  // namespace catfish::wire
