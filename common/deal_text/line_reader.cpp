#include "common/deal_text/line_reader.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "common/deal_text/labels.hpp"
#include "common/deal_text/notation.hpp"
#include "common/deal_text/words.hpp"
#include "common/text/utf8.hpp"

namespace catfish::deal_text {
namespace {

constexpr std::u32string_view kLineEnds = U"\r\n\v\f\u0085\u2028\u2029";
// The first is the Ctrl+Z that ends a DOS file.
constexpr std::u32string_view kInvisible = U"\x1A\u200B\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF";

/// Brackets around cards are not JSON. An indented "[" alone opens a list of one card a line.
bool starts_as_json(const std::string& line) {
  const std::string marks = lower_case_without(line, " \t");
  return marks == "{" || marks.starts_with("{\"") || marks.starts_with("[{\"") ||
         (marks == "[" && !line.starts_with('['));
}

Cards hand_from_json(const Line& line, const nlohmann::json& ranks) {
  using enum DealError::Kind;
  if (ranks.empty()) throw line.error(EmptyHand, "[]");
  Cards hand;
  for (const auto& rank : ranks) {
    if (rank.is_structured()) throw line.error(OtherJson);
    const std::string word = rank.is_string() ? rank.get<std::string>() : rank.dump();
    const std::optional<Card> card = read_card(without_zero_fraction(word));
    if (!card) throw line.error(NotACard, word);
    hand.push_back(*card);
  }
  return hand;
}

/// The hands of an object such as `judge --json` prints. Throws DealError.
Deal deal_from_json(const Line& line) {
  using enum DealError::Kind;
  // A comma or a comment may follow it.
  const std::size_t end = line.typed.rfind(line.typed[0] == '[' ? ']' : '}') + 1;
  const bool ends_there = split_line(0, line.typed.substr(end)).empty();
  const auto object =
      nlohmann::json::parse(ends_there ? line.typed.substr(0, end) : line.typed, nullptr, false);
  if (object.is_discarded()) throw line.error(BrokenJson);
  if (!object.contains("first") || !object.contains("second")) throw line.error(OtherJson);
  Deal deal;
  for (const auto& [key, value] : object.items()) {
    const bool is_hand = key == "first" || key == "second";
    if (!is_hand && (key == "trace" || value.is_primitive() || value.empty())) continue;
    if (!is_hand || !value.is_array()) throw line.error(OtherJson);
    (key == "first" ? deal.first : deal.second) = hand_from_json(line, value);
  }
  return deal;
}

std::vector<Line> split_json(Line line) {
  line.is_json = line.has_cards = true;
  std::vector<Line> hands(2, line);
  hands[0].starts_deal = true;
  try {
    const Deal deal = deal_from_json(line);
    hands[0].words = split_words(write_hand(deal.first));
    hands[1].words = split_words(write_hand(deal.second));
  } catch (const DealError& error) {
    hands[0].fault = error;
  }
  return hands;
}

}  // namespace

std::vector<Line> LineReader::read(std::string_view utf8, bool is_last_piece) {
  std::vector<Line> lines;
  for (const char32_t mark : text::decode(utf8)) {
    const bool ends_crlf = std::exchange(previous_, mark) == U'\r' && mark == U'\n';
    if (ends_crlf || kInvisible.find(mark) != std::string::npos) continue;
    if (kLineEnds.find(mark) != std::string::npos) {
      end_line(lines);
    } else if (unfinished_.size() <= longest_line_) {
      unfinished_ += mark;
    }
  }
  if (is_last_piece) end_line(lines);
  return lines;
}

void LineReader::end_line(std::vector<Line>& lines) {
  Line whole{.number = ++number_, .typed = text::encode(std::exchange(unfinished_, {}))};
  // The rest of JSON that takes several lines must not pass for hands.
  if (in_broken_json_ && whole.typed.find_first_of(" \t\"]}") == 0) return;
  std::vector<Line> parts;
  if (whole.typed.size() > longest_line_) {
    whole.fault = whole.error(DealError::Kind::LineTooLong);
    parts = {whole};
  } else {
    parts = starts_as_json(whole.typed) ? split_json(whole) : split_line(number_, whole.typed);
  }
  in_broken_json_ = !parts.empty() && parts[0].is_json && parts[0].fault;
  if (parts.empty() && !has_any(whole.typed, "#/")) ++blank_lines_;
  if (parts.empty() && is_deal_title(whole.typed)) after_title_comment_ = true;
  for (Line& line : parts) {
    // judge prints this line under the hands.
    if (lower_case(line.label.value_or("")) == "table" && line.words.empty()) continue;
    line.has_cards |= is_named_hand(line);
    line.blank_lines_above = std::exchange(blank_lines_, 0);
    line.starts_deal |= std::exchange(after_title_comment_, false);
    lines.push_back(std::move(line));
  }
}

std::vector<Line> read_lines(std::string_view utf8) {
  std::string whole(utf8);
  if (nlohmann::json::accept(whole)) {
    std::erase_if(whole, [](char mark) { return mark == '\r' || mark == '\n'; });
  }
  return LineReader(std::string::npos).read(whole, true);
}

}  // namespace catfish::deal_text
