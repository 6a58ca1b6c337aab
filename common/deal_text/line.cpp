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

/// One character for each, so that a place in the result is the same place in what was typed.
std::u32string with_ascii_punctuation(std::string_view typed) {
  constexpr std::u32string_view kOther = U"、､。'`“”‘’【「『《〔】」』》〕";
  constexpr std::u32string_view kAscii = U",,.\"\"\"\"\"\"[[[[[]]]]]";
  std::u32string plain = text::decode(typed);
  for (char32_t& mark : plain) {
    mark = mark != U'\t' && text::is_space(mark) ? U' ' : text::to_half_width(mark);
    if (const std::size_t at = kOther.find(mark); at != kNowhere) mark = kAscii[at];
  }
  return plain;
}

std::string_view strip(std::string_view text, std::string_view before, std::string_view after) {
  text.remove_prefix(std::min(text.find_first_not_of(before), text.size()));
  return text.substr(0, text.find_last_not_of(after) + 1);
}

std::string_view comment_of(std::string_view text) {
  // A spreadsheet's error cell is not a comment: as one, it would hide the rest of the hand.
  static constexpr auto kBrokenCells = std::to_array<std::string_view>(
      {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#DIV/0!"});
  const auto comment = text.substr(std::min({text.find('#'), text.find("//"), text.size()}));
  const auto starts_it = [&](std::string_view cell) { return comment.starts_with(cell); };
  return std::ranges::any_of(kBrokenCells, starts_it) ? "" : comment;
}

/// In "2 4#5 6" or "2,4,###,6" the mark may be a slip, or a cell too narrow for its number.
bool may_be_cards(std::string_view text, std::string_view comment) {
  comment = strip(comment, "#/", kAfterHand);
  const std::vector<Word> before = split_words(text);
  const std::vector<Word> after = split_words(comment);
  return !after.empty() && !comment.starts_with(' ') && count_cards(after) == after.size() &&
         !before.empty() && !text.ends_with(' ') && looks_like_cards(before.back().text);
}

/// The length of the first list, if another follows on the same line; else of the whole text.
std::size_t first_list_length(std::string_view text) {
  const std::size_t close = text.find_first_of("]}");
  if (close == kNowhere) return text.size();
  const std::string_view rest = strip(text.substr(close + 1), " ", "");
  return has_any(rest.substr(0, 1), ",;[{") && has_any(rest, "[{") ? close + 1 : text.size();
}

/// The place of the mark that ends a label, or of the space after the number of a list item.
std::size_t label_end(std::string_view text) {
  if (has_any(text, ":=")) return text.find_first_of(":=");
  for (const std::string_view marker : {"1. ", "2. ", "1) ", "2) ", "(1) ", "(2) "}) {
    if (text.starts_with(marker)) return marker.size() - 1;
  }
  return kNowhere;
}

/// "2 4" in "2 4 <= mine" or in "Ann 2 4:1" belongs to a hand, and so makes no label.
bool holds_several_cards(std::span<const Word> label) {
  return count_cards(label) > 2 || (label.size() > 1 && (count_cards(label.first(2)) == 2 ||
                                                         count_cards(label.last(2)) == 2));
}

void read_label_and_words(std::string_view text, Line& line) {
  text = strip(text, " \t,;", " \t,;");
  line.text = text;
  for (const std::string_view bullet : {"- ", "* ", "> ", "• "}) {
    if (text.starts_with(bullet)) text.remove_prefix(bullet.size());
  }
  if (const std::size_t end = label_end(text); end != kNowhere) {
    const std::string_view label = strip(text.substr(0, end), kBeforeHand, kAfterHand);
    line.has_cards = holds_several_cards(split_words(label));
    if (!line.has_cards) {
      line.label = label;
      line.colon_touches_cards = text[end] == ':' && !has_any(text.substr(end + 1, 1), kBeforeHand);
      text.remove_prefix(end + 1);
    }
  }
  line.has_lone_bracket = has_any(text, "]})") ? !has_any(line.text, "[{(") : has_any(text, "[{(");
  // "(empty)" is how judge prints a pile with no cards.
  if (strip(text, " ", "") == "(empty)") return;
  line.words = split_words(strip(text, kBeforeHand, kAfterHand));
  line.has_cards |= 2 * count_cards(line.words) > line.words.size();
}

}  // namespace

std::string Line::quote(std::string_view part) const {
  const std::u32string wanted = text::decode(part);
  const std::size_t at = with_ascii_punctuation(typed).find(wanted);
  std::string found = part.empty() || at == kNowhere
                          ? typed
                          : text::encode(text::decode(typed).substr(at, wanted.size()));
  std::ranges::replace(found, '\t', ' ');
  return text::trim(found);
}

DealError Line::why_not_a_hand() const {
  if (fault) return *fault;
  const auto word = std::ranges::find_if_not(words, looks_like_cards, &Word::text);
  return word == words.end() ? error(DealError::Kind::EmptyHand)
                             : error(DealError::Kind::NotACard, word->text);
}

std::vector<Line> split_line(std::size_t number, const std::string& typed) {
  const std::string plain = text::encode(with_ascii_punctuation(typed));
  const std::string_view comment = comment_of(plain);
  const std::string_view text(plain.data(), plain.size() - comment.size());
  const std::size_t cut = first_list_length(text);
  std::vector<Line> lines;
  for (const std::string_view part : {text.substr(0, cut), text.substr(cut)}) {
    if (strip(part, kDecoration, "").empty() && part.find("[]") == kNowhere) continue;
    Line& line = lines.emplace_back(Line{.number = number, .typed = typed});
    read_label_and_words(part, line);
    if (!comment.empty() && may_be_cards(text, comment)) {
      line.fault = line.error(DealError::Kind::UnclearComment, comment);
    }
  }
  return lines;
}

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

}  // namespace catfish::deal_text
