#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace catfish::text {

inline constexpr const char* kUtf8 = "utf-8";
inline constexpr const char* kCommonEncodings = "gbk, big5, shift_jis, cp1252 or utf-16";

/// Bytes that are not text in the encoding that they were read in. what() is for a terminal.
class EncodingError : public std::runtime_error {
 public:
  EncodingError(const std::string& message, std::size_t line, bool is_cut_off)
      : std::runtime_error("line " + std::to_string(line) + ": " + message),
        line_(line),
        is_cut_off_(is_cut_off) {}

  std::size_t line() const { return line_; }
  /// The only fault is that the last character is incomplete.
  bool is_cut_off() const { return is_cut_off_; }

 private:
  std::size_t line_;
  bool is_cut_off_;
};

/// Turns a file into UTF-8 with no byte-order mark, a piece at a time.
class Decoder {
 public:
  /// Throws std::invalid_argument if the system has no encoding of that name.
  explicit Decoder(const std::string& encoding);

  /// A character that `bytes` end in the middle of comes with the next piece. Throws EncodingError.
  std::string decode(std::string_view bytes);
  /// Call it at the end of the file. Throws EncodingError.
  void finish() const;

 private:
  void check_and_count_lines(std::string_view utf8);
  EncodingError not_text(bool is_cut_off = false) const;

  std::string encoding_;
  std::shared_ptr<void> converter_;
  std::string undecoded_;
  bool is_at_start_ = true;
  bool after_return_ = false;
  std::size_t line_ = 1;
};

/// The same for a whole file.
std::string to_utf8(std::string_view bytes, const std::string& encoding = kUtf8);

}  // namespace catfish::text
