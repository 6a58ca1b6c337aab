#include "client/io/csv.hpp"

#include <algorithm>
#include <array>

#include "common/deal_text/words.hpp"
#include "common/text/utf8.hpp"

namespace catfish::client {
namespace {

/// The words that may stand among the digits of a date, a time or a number.
bool is_part_of_a_value(const std::u32string& letters) {
  static constexpr auto kMonths = std::to_array<std::string_view>(
      {"january", "february", "march", "april", "may", "june", "july", "august", "september",
       "october", "november", "december"});
  static constexpr auto kMarks =
      std::to_array<std::string_view>({"e", "t", "z", "a", "p", "am", "pm"});
  const std::string word = text::encode(letters);
  return letters.find_first_not_of(U"年月日号时分秒上下午") == std::u32string::npos ||
         std::ranges::count(kMarks, word) > 0 ||
         std::ranges::any_of(kMonths, [&](std::string_view month) {
           return word.size() >= 3 && month.starts_with(word);
         });
}

bool reads_as_a_value(const std::string& plain) {
  if (plain == "true" || plain == "false" || plain == "#n/a") return true;
  if (plain.starts_with('#')) return plain.ends_with('!') || plain.ends_with('?');
  if (plain.find_first_of("0123456789") == std::string::npos) return false;
  // No date, time or number starts with a single letter, but names such as P1 do.
  if (plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == 1) return false;
  std::u32string letters;
  for (const char32_t code_point : text::decode(plain + ' ')) {
    if (text::is_letter(code_point)) {
      letters += code_point;
      continue;
    }
    if (!is_part_of_a_value(letters)) return false;
    letters.clear();
  }
  return true;
}

}  // namespace

std::string csv_row(const std::vector<std::string>& cells) {
  std::string row;
  for (const std::string& cell : cells) {
    if (&cell != &cells.front()) row += ',';
    if (cell.find_first_of("\",;\t\r\n") == std::string::npos) {
      row += cell;
      continue;
    }
    row += '"';
    for (const char mark : cell) row.append(mark == '"' ? 2 : 1, mark);
    row += '"';
  }
  return row + "\r\n";
}

std::string kept_as_text(const std::string& text) {
  // A Chinese Excel takes the full-width forms for the same.
  std::u32string narrow = text::decode(text);
  std::ranges::transform(narrow, narrow.begin(), text::to_half_width);
  const std::string plain = deal_text::lower_case(text::trim(text::encode(narrow)));
  return plain.find_first_of("=+-@'") == 0 || reads_as_a_value(plain) ? "'" + text : text;
}

std::string person_id(const std::string& hex) {
  return hex.empty() ? "" : "id" + hex;
}

std::string person_cell(const std::string& hex) {
  return kept_as_text(person_id(hex));
}

std::string tag_cell(const std::string& tag) {
  return tag.empty() ? "" : kept_as_text("#" + tag);
}

}  // namespace catfish::client
