#include "common/text/encoding.hpp"

#include <iconv.h>

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>

#include "common/text/utf8.hpp"

namespace catfish::text {
namespace {

struct Encoded {
  const char* encoding;
  std::string_view bytes;
};

Encoded detect_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  // UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
  static constexpr std::array<Encoded, 5> kMarks = {{{"UTF-32LE", "\xFF\xFE\0\0"sv},
                                                     {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                                     {"UTF-16LE", "\xFF\xFE"sv},
                                                     {"UTF-16BE", "\xFE\xFF"sv},
                                                     {"UTF-8", "\xEF\xBB\xBF"sv}}};
  for (const auto& [encoding, mark] : kMarks) {
    if (bytes.starts_with(mark)) return {encoding, bytes.substr(mark.size())};
  }
  // With no mark, UTF-16 shows by the zero half of each ASCII character.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    if (bytes[index] == '\0') ++zeros.at(index % 2);
  }
  if (zeros[1] > zeros[0] + bytes.size() / 8) return {"UTF-16LE", bytes};
  if (zeros[0] > zeros[1] + bytes.size() / 8) return {"UTF-16BE", bytes};
  return {is_utf8(bytes) ? "UTF-8" : "GB18030", bytes};  // GB18030 contains GBK.
}

std::optional<std::string> transcode(const Encoded& text) {
  iconv_t converter = iconv_open("UTF-8", text.encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string input(text.bytes);
  std::string output(2 * input.size(), '\0');
  char* next_in = input.data();
  char* next_out = output.data();
  std::size_t unread = input.size();
  std::size_t room = output.size();
  iconv(converter, &next_in, &unread, &next_out, &room);
  iconv_close(converter);
  if (unread != 0) return std::nullopt;
  output.resize(output.size() - room);
  return output;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  const auto utf8 = transcode(detect_encoding(bytes));
  if (!utf8 || !is_utf8(*utf8) || utf8->find('\0') != std::string::npos) {
    throw std::runtime_error("this is not text in UTF-8, UTF-16 or GBK");
  }
  return *utf8;
}

}  // namespace catfish::text
