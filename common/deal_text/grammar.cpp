#include "common/deal_text/grammar.hpp"

#include <algorithm>
#include <span>

#include "common/deal_text/labels.hpp"
#include "common/deal_text/names.hpp"
#include "common/deal_text/refusals.hpp"
#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

using Kind = DealError::Kind;
using Lines = std::span<const Line>;

void mark_lines_of_cards(std::vector<Line>& lines) {
  for (Line& line : lines) line.has_cards = is_line_of_cards(line);
  const auto count = std::ranges::count_if(lines, &Line::has_cards);
  const auto top = std::ranges::find_if(lines, &Line::has_cards);
  if (count == 3 && numbers_columns(*top)) top->has_cards = false;
  // "Ann 241256" has the shape of the title "Homework 2024", so it counts only where hands lack.
  if (count < 2 && lines.size() >= 2 &&
      std::all_of(lines.end() - 2, lines.end(), is_name_and_packed_hand)) {
    lines.rbegin()[0].has_cards = lines.rbegin()[1].has_cards = true;
  }
}

/// heading = a label or a name that has no cards, on a line of its own
bool is_heading(const Line& line) {
  if (line.label) return line.words.empty();
  return seat_named_by(line.text) ||
         (line.words.size() <= 3 && count_cards(line.words) == 0 && !split_name(line.text) &&
          line.text.find_first_of("0123456789") == std::string::npos);
}

/// With a hand missing, the likeliest cause is a mistyped one that was taken for text.
DealError missing_hand(Lines lines) {
  const auto hand = std::ranges::find_if(lines, &Line::has_cards);
  for (auto line = lines.end(); line != lines.begin();) {
    if (--line == hand) continue;
    const bool heads_the_hand = line + 1 == hand && hand != lines.end() && !hand->label;
    if (line > hand || !is_heading(*line) || (line->label && !heads_the_hand)) {
      return why_not_a_hand(*line);
    }
  }
  return hand == lines.end() ? DealError(Kind::NoHands) : hand->error(Kind::OneHand);
}

Line take_line(Lines& rest) {
  const Line& line = rest.front();
  rest = rest.subspan(1);
  return line;
}

/// size = one number for each of `hands`, or one for both. It needs that many hands below it.
std::optional<Line> take_size(Lines& rest, std::ptrdiff_t hands) {
  const std::vector<Word>& words = rest.front().words;
  const bool is_size = !words.empty() && std::ssize(words) <= hands &&
                       std::ranges::all_of(words, is_digits, &Word::text) &&
                       std::ranges::count_if(rest, &Line::has_cards) > hands &&
                       !(seat_named_by(rest[0].label.value_or("")) && rest[1].label);
  return is_size ? std::optional(take_line(rest)) : std::nullopt;
}

/// {title}. Below a size, text with a card in it is likelier a mistyped hand, and is left.
void take_titles_below_size(Lines& rest, HandLines& hand) {
  while (!rest[0].has_cards && (is_heading(rest[0]) || count_cards(rest[0].words) == 0)) {
    hand.heading = take_line(rest);
  }
}

/// [heading]. A bare word here may be a mistyped hand, unless the first hand has a heading too.
std::optional<Line> take_heading(Lines& rest, const HandLines& first) {
  if (rest.front().has_cards) return std::nullopt;
  Line line = take_line(rest);
  if (!is_heading(line) || !(line.label || first.heading) || (rest[0].label && !first.size)) {
    throw why_not_a_hand(line);
  }
  return line;
}

Line take_hand(Lines& rest) {
  if (!rest.front().has_cards) throw why_not_a_hand(rest.front());
  return take_line(rest);
}

}  // namespace

bool is_line_of_cards(const Line& line) {
  return 2 * count_cards(line.words) > line.words.size() || is_named_hand(line) ||
         (line.label && holds_several_cards(*line.label));
}

bool numbers_columns(const Line& line) {
  const auto cards = std::ranges::find_if(line.words, looks_like_cards, &Word::text);
  int column = 0;
  return has_cells(line) && std::all_of(cards, line.words.end(), [&](const Word& word) {
           return lower_case(word.text) == 'c' + std::to_string(++column);
         });
}

DealError why_not_a_hand(const Line& line) {
  const auto word = std::ranges::find_if_not(line.words, looks_like_cards, &Word::text);
  if (word == line.words.end()) return line.error(Kind::EmptyHand);
  return DealError(Kind::NotACard, line.number, word->text);
}

bool is_empty_table(const Line& line) {
  return line.label && lower_case(*line.label) == "table" && line.words.empty();
}

BySeat<HandLines> parse_deal(std::vector<Line> lines) {
  mark_lines_of_cards(lines);
  if (std::ranges::count_if(lines, &Line::has_cards) < 2) throw missing_hand(lines);
  // Each step leaves a line of cards for every hand to come, so `rest` is never empty.
  Lines rest = lines;
  HandLines first;
  HandLines second;
  while (!rest[0].has_cards) first.heading = take_line(rest);
  if (first.heading) refuse_columns(*first.heading, rest);
  first.size = second.size = take_size(rest, 2);
  take_titles_below_size(rest, first);
  first.cards = take_hand(rest);
  second.heading = take_heading(rest, first);
  if (const auto size = first.size ? take_size(rest, 1) : std::nullopt) {
    second.size = size;
    take_titles_below_size(rest, second);
  }
  second.cards = take_hand(rest);
  if (!rest.empty() && is_empty_table(rest.front())) take_line(rest);
  if (!rest.empty()) throw rest.front().error(Kind::ExtraLine);
  return {first, second};
}

}  // namespace catfish::deal_text
