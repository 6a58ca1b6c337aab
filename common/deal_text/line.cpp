#include "common/deal_text/line.hpp"

#include <algorithm>
#include <array>

#include "common/deal_text/words.hpp"
#include "common/text/utf8.hpp"

namespace catfish::deal_text {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kSeparators = " \t,;|\"";
constexpr std::string_view kBeforeHand = " \t,;|\"[{(";
constexpr std::string_view kAfterHand = " \t,;|\"]}).";
constexpr std::string_view kDecoration = " \t,;|\"[]{}().:=-_*~+";

bool is_among(char32_t code_point, std::u32string_view set) {
  return set.find(code_point) != kNowhere;
}

char32_t ascii_equivalent(char32_t code_point) {
  code_point = text::to_half_width(code_point);
  if (is_among(code_point, U"\r\n\v\f\u0085\u2028\u2029")) return U'\n';
  if (code_point == U'\t') return code_point;
  if (text::is_space(code_point)) return U' ';
  if (is_among(code_point, U"、､")) return U',';
  if (is_among(code_point, U"'`“”‘’")) return U'"';
  if (is_among(code_point, U"【「『《〔")) return U'[';
  if (is_among(code_point, U"】」』》〕")) return U']';
  return code_point == U'。' ? U'.' : code_point;
}

std::string normalise(std::string_view utf8) {
  std::u32string plain;
  char32_t previous = 0;
  for (const char32_t code_point : text::decode(utf8)) {
    // Invisible characters are dropped, as is the Ctrl+Z that ends a DOS file.
    const bool unseen = is_among(code_point, U"\x1A\u200B\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF");
    if (!unseen && (previous != U'\r' || code_point != U'\n'))
      plain += ascii_equivalent(code_point);
    previous = code_point;
  }
  return text::encode(plain);
}

std::string_view strip(std::string_view text, std::string_view before, std::string_view after) {
  text.remove_prefix(std::min(text.find_first_not_of(before), text.size()));
  return text.substr(0, text.find_last_not_of(after) + 1);
}

std::string_view without_comment(std::size_t number, std::string_view text) {
  // A spreadsheet's error cell is not a comment: as one, it would hide the rest of the hand.
  static constexpr auto kBrokenCells = std::to_array<std::string_view>(
      {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#DIV/0!"});
  const std::size_t start = std::min({text.find('#'), text.find("//"), text.size()});
  const auto starts_there = [&](auto cell) { return text.substr(start).starts_with(cell); };
  if (start == text.size() || std::ranges::any_of(kBrokenCells, starts_there)) return text;
  // In "2 4#5 6" or "2,4,###,6" the mark may be a slip, or a cell too narrow for its number.
  const auto before = split_words(text.substr(0, start));
  const std::string_view comment = strip(text.substr(start), "#/", kAfterHand);
  const auto after = split_words(comment);
  if (!before.empty() && text[start - 1] != ' ' && looks_like_cards(before.back().text) &&
      !after.empty() && comment[0] != ' ' && count_cards(after) == after.size()) {
    throw DealError(DealError::Kind::UnclearComment, number, std::string(text.substr(start)));
  }
  return text.substr(0, start);
}

/// The length of the first list, if another follows on the same line; else of the whole text.
std::size_t first_list_length(std::string_view text) {
  const std::size_t close = text.find_first_of("]}");
  if (close == kNowhere) return text.size();
  const std::string_view rest = text.substr(close + 1);
  const bool another = rest.find_first_of(",;[{") == rest.find_first_not_of(' ') &&
                       rest.find_first_of("[{") != kNowhere;
  return another ? close + 1 : text.size();
}

/// Removes a label, or the marker of a list item, from the start of `text`.
std::optional<std::string> take_label(std::string_view& text) {
  for (const std::string_view bullet : {"- ", "* ", "> ", "• "}) {
    if (text.starts_with(bullet)) text.remove_prefix(bullet.size());
  }
  std::size_t end = text.find_first_of(":=");
  for (const std::string_view marker : {"1. ", "2. ", "1) ", "2) ", "(1) ", "(2) "}) {
    if (end == kNowhere && text.starts_with(marker)) end = marker.size() - 1;
  }
  if (end == kNowhere) return std::nullopt;
  const std::string_view label = strip(text.substr(0, end), kBeforeHand, kAfterHand);
  text.remove_prefix(end + 1);
  return std::string(label);
}

/// A spreadsheet may write the number 2 as 2.0.
std::string_view without_zero_fraction(std::string_view word) {
  const std::size_t point = word.find('.');
  const bool zeros = point != kNowhere && point + 1 < word.size() &&
                     word.find_first_not_of('0', point + 1) == kNowhere;
  return zeros && is_digits(word.substr(0, point)) ? word.substr(0, point) : word;
}

Line read_line(std::size_t number, std::string_view text) {
  text = strip(text, " \t,;", " \t,;");
  Line line{number, std::string(text)};
  std::ranges::replace(line.text, '\t', ' ');
  line.label = take_label(text);
  line.colon_touches_cards = line.label && !text.empty() && kBeforeHand.find(text[0]) == kNowhere &&
                             line.text[line.text.size() - text.size() - 1] == ':';
  // "(empty)" is how judge prints a pile with no cards.
  if (strip(text, " ", "") != "(empty)")
    line.words = split_words(strip(text, kBeforeHand, kAfterHand));
  return line;
}

}  // namespace

std::vector<Word> split_words(std::string_view text) {
  std::vector<Word> words;
  for (std::size_t start = 0; (start = text.find_first_not_of(kSeparators)) != kNowhere;) {
    const std::size_t end = std::min(text.find_first_of(kSeparators, start), text.size());
    words.push_back({std::string(without_zero_fraction(text.substr(start, end - start))),
                     std::string(text.substr(0, start))});
    std::erase(words.back().gap, ' ');
    text.remove_prefix(end);
  }
  return words;
}

std::size_t count_cards(std::span<const Word> words) {
  return static_cast<std::size_t>(std::ranges::count_if(words, looks_like_cards, &Word::text));
}

bool has_cells(const Line& line) {
  return line.words.size() > 1 && !line.words.back().gap.empty();
}

std::vector<Line> split_lines(std::string_view utf8, std::size_t first_number) {
  const std::string plain = normalise(utf8);
  std::vector<Line> lines;
  std::size_t number = first_number - 1;
  for (std::size_t start = 0, end = 0; start < plain.size(); start = end + 1) {
    end = std::min(plain.find('\n', start), plain.size());
    ++number;
    const auto text = without_comment(number, std::string_view(plain).substr(start, end - start));
    const std::size_t cut = first_list_length(text);
    for (const std::string_view part : {text.substr(0, cut), text.substr(cut)}) {
      if (part.find_first_not_of(kDecoration) != kNowhere) lines.push_back(read_line(number, part));
    }
  }
  return lines;
}

}  // namespace catfish::deal_text
