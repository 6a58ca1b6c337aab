#include "client/gui/services/ini_lines.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kQuotes = {
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}}};

bool is_ini_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with(';') || text.starts_with("//");
}

std::size_t find_first(std::string_view text, std::initializer_list<std::string_view> marks) {
  std::size_t first = std::string::npos;
  for (const std::string_view mark : marks) first = std::min(first, text.find(mark));
  return first;
}

IniLine read_ini_line(std::string_view typed) {
  IniLine line{.text = std::string(typed)};
  const std::string content = text::trim(typed);
  const bool is_header = content.starts_with('[') && content.find(']') != std::string::npos;
  if (content.empty() || content == "\x1A" || is_ini_comment(content) || is_header) return line;

  const std::u32string letters = text::decode(content);
  const std::size_t sign = letters.find_first_of(U"=:＝：");
  std::string key = folded(text::trim(text::encode(letters.substr(0, sign))));
  std::ranges::replace(key, '-', '_');
  std::ranges::replace(key, ' ', '_');
  line.is_faulty =
      sign == std::u32string::npos || key.empty() ||
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") != std::string::npos;
  if (line.is_faulty) return line;
  line.key = key;
  line.rest = text::trim(text::encode(letters.substr(sign + 1)));
  return line;
}

std::optional<IniValue> read_quoted(const std::string& rest) {
  for (const auto& [open, close] : kQuotes) {
    if (!rest.starts_with(open)) continue;
    for (std::size_t end = rest.find(close, open.size()); end != std::string::npos;
         end = rest.find(close, end + 1)) {
      const std::string after = text::trim(rest.substr(end + close.size()));
      if (after.empty() || is_ini_comment(after)) {
        return IniValue{rest.substr(open.size(), end - open.size()), after};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<IniLine> split_ini_lines(std::string_view utf8) {
  std::vector<IniLine> lines;
  while (!utf8.empty()) {
    const std::size_t end = std::min(utf8.find_first_of("\r\n"), utf8.size());
    lines.push_back(read_ini_line(utf8.substr(0, end)));
    utf8.remove_prefix(std::min(utf8.size(), end + (utf8.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return lines;
}

IniValue read_ini_value(const std::string& rest, bool is_free_text) {
  if (const std::optional<IniValue> quoted = read_quoted(rest)) return *quoted;
  const std::size_t comment = is_free_text ? find_first(rest, {"  # ", "  ; ", "\t#", "\t;"})
                                           : find_first(rest, {"#", ";", "//"});
  if (comment == std::string::npos) {
    return {.text = rest,
            .may_hold_comment = find_first(rest, {" # ", " ; "}) != std::string::npos};
  }
  return {text::trim(rest.substr(0, comment)), text::trim(rest.substr(comment))};
}

std::string write_ini_line(const std::string& key, const IniValue& value, bool is_free_text) {
  const std::string comment = value.comment.empty() ? "" : "  " + value.comment;
  std::string rest = value.text + comment;
  for (const auto& [open, close] : kQuotes) {
    const IniValue read = read_ini_value(text::trim(rest), is_free_text);
    if (read.text == value.text && !read.may_hold_comment) break;
    rest = std::string(open).append(value.text).append(close).append(comment);
  }
  return key + " = " + rest;
}

std::optional<std::int64_t> read_ini_number(const std::string& digits, std::int64_t least,
                                            std::int64_t most) {
  const char* const last = digits.data() + digits.size();
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), last, value);
  if (error != std::errc() || end != last || value < least || value > most) return std::nullopt;
  return value;
}

std::string folded(std::string_view utf8) {
  std::u32string letters = text::decode(utf8);
  for (char32_t& letter : letters) {
    letter = text::to_half_width(letter);
    if (U'A' <= letter && letter <= U'Z') letter += U'a' - U'A';
  }
  return text::encode(letters);
}

}  // namespace catfish::gui
