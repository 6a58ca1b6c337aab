#include "common/text/utf8.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

namespace catfish::text {

std::u32string decode(std::string_view utf8) {
  namespace utf = boost::locale::utf;
  std::u32string code_points;
  for (std::string_view::const_iterator next = utf8.begin(); next != utf8.end();) {
    const std::string_view::const_iterator start = next;
    const utf::code_point decoded = utf::utf_traits<char>::decode(next, utf8.end());
    const bool broken = decoded == utf::illegal || decoded == utf::incomplete;
    if (broken) next = start + 1;
    code_points += broken ? kReplacement : static_cast<char32_t>(decoded);
  }
  return code_points;
}

std::string encode(std::u32string_view code_points) {
  return boost::locale::conv::utf_to_utf<char>(code_points.data(),
                                               code_points.data() + code_points.size());
}

bool is_utf8(std::string_view bytes) {
  return encode(decode(bytes)) == bytes;
}

bool is_control(char32_t code_point) {
  const auto within = [&](char32_t low, char32_t high) {
    return low <= code_point && code_point <= high;
  };
  return code_point < 0x20 || within(0x7F, 0x9F) || within(0x2028, 0x202E) ||
         within(0x2066, 0x2069);
}

bool is_space(char32_t code_point) {
  return std::u32string_view(U" \t\r\n\v\f\u00A0\u2009\u200B\u202F\u3000\uFEFF").find(code_point) !=
         std::u32string_view::npos;
}

bool is_wide(char32_t code_point) {
  const auto within = [&](char32_t first, char32_t last) {
    return code_point >= first && code_point <= last;
  };
  return within(0x2E80, 0xD7A3) || within(0xF900, 0xFAFF) || within(0xFF01, 0xFF60) ||
         within(0x1F300, 0x3FFFD);
}

std::size_t columns(std::string_view utf8) {
  std::size_t width = 0;
  for (const char32_t letter : decode(utf8)) width += is_wide(letter) ? 2U : 1U;
  return width;
}

bool is_plain_line(std::string_view utf8, std::size_t max_length) {
  return !utf8.empty() && printable(utf8, max_length) == utf8;
}

std::string printable(std::string_view utf8, std::size_t max_length) {
  std::u32string code_points = decode(utf8).substr(0, max_length);
  std::ranges::replace_if(code_points, is_control, kReplacement);
  return encode(code_points);
}

char32_t to_half_width(char32_t code_point) {
  if (code_point == U'\u3000') return U' ';
  if (U'！' <= code_point && code_point <= U'～') return code_point - U'！' + U'!';
  return code_point;
}

std::string trim(std::string_view utf8) {
  std::u32string code_points = decode(utf8);
  while (!code_points.empty() && is_space(code_points.back())) code_points.pop_back();
  code_points.erase(code_points.begin(), std::ranges::find_if_not(code_points, is_space));
  return encode(code_points);
}

}  // namespace catfish::text
