#include "common/deal_text/layout.hpp"

#include <algorithm>
#include <span>

#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

using Kind = DealError::Kind;

std::size_t count_card_words(std::span<const Word> words) {
  return static_cast<std::size_t>(std::ranges::count_if(words, looks_like_cards, &Word::text));
}

bool is_mostly_cards(std::span<const Word> words) {
  return 2 * count_card_words(words) > words.size();
}

/// A mistyped hand counts too, so that it is refused and not skipped as a title.
bool looks_like_hand(const Line& line) {
  if (is_mostly_cards(line.words)) return true;
  return line.label && count_card_words(split_words(*line.label)) > 2;
}

/// "Ann 241256", which has the shape of the title "Homework 2024".
bool is_name_and_packed_hand(const Line& line) {
  return !line.label && line.words.size() == 2 && looks_like_name(line.words[0].text) &&
         line.words[1].text.size() > 2 && looks_like_cards(line.words[1].text);
}

bool looks_like_size(const Line& line) {
  return !line.words.empty() && line.words.size() <= 2 &&
         std::ranges::all_of(line.words, is_digits, &Word::text);
}

/// "c1,c2,c3" may number the columns of a sheet, though it also spells three clubs.
bool numbers_columns(const Line& line) {
  const auto cards = std::ranges::find_if(line.words, looks_like_cards, &Word::text);
  std::size_t column = 0;
  return has_cells(line) && std::all_of(cards, line.words.end(), [&](const Word& word) {
           const std::string number = std::to_string(++column);
           return word.text == "c" + number || word.text == "C" + number;
         });
}

/// A name on a line of its own.
bool looks_like_heading(const Line& line) {
  if (line.label) return line.words.empty();
  return seat_named_by(line.text) || (line.words.size() <= 3 && count_card_words(line.words) == 0 &&
                                      line.text.find_first_of("0123456789") == std::string::npos);
}

/// Why a line is no hand.
DealError fault_of(const Line& line) {
  const auto word = std::ranges::find_if_not(line.words, looks_like_cards, &Word::text);
  if (word == line.words.end()) return line.error(Kind::EmptyHand);
  return DealError(Kind::NotACard, line.number, word->text);
}

/// With a hand missing, the likeliest cause is a line that was taken for a title.
DealError missing_hand(const std::vector<Line>& lines, const std::vector<std::size_t>& hands) {
  for (std::size_t index = lines.size(); index-- > 0;) {
    const Line& line = lines[index];
    if (!hands.empty() && index == hands[0]) continue;
    const bool heads_the_hand = !hands.empty() && index + 1 == hands[0] && !lines[hands[0]].label;
    const bool follows_the_hand = !hands.empty() && index > hands[0];
    if (heads_the_hand && looks_like_heading(line)) continue;
    if (follows_the_hand || line.label || !looks_like_heading(line)) return fault_of(line);
  }
  return hands.empty() ? DealError(Kind::NoHands) : lines[hands[0]].error(Kind::OneHand);
}

void refuse_columns(const std::vector<Line>& lines, const std::vector<std::size_t>& hands) {
  if (hands[0] == 0 || lines[hands[0]].words.size() != 2) return;
  const Line& header = lines[hands[0] - 1];
  const auto is_narrow = [&](std::size_t index) {
    return !lines[index].label && lines[index].words.size() <= 2 &&
           is_mostly_cards(lines[index].words);
  };
  if (header.label || !std::ranges::all_of(hands, is_narrow)) return;
  const auto seats = std::ranges::count_if(
      header.words, [](const Word& word) { return seat_named_by(word.text).has_value(); });
  if (seats == 2 || (header.words.size() == 2 && (has_cells(header) || hands.size() > 3))) {
    throw header.error(Kind::InColumns);
  }
}

/// Only a heading may stand between the hands, and only if the first hand has one too.
void check_between(std::span<const Line> between, const BySeat<HandLines>& found) {
  if (between.empty()) return;
  const Line& line = between.front();
  if (between.size() > 1 || !looks_like_heading(line) || found.second.cards.label) {
    throw fault_of(line);
  }
  if (!found.first.heading && !line.label) throw fault_of(line);
}

}  // namespace

bool has_cells(const Line& line) {
  return line.words.size() > 1 && !line.words.back().gap.empty();
}

BySeat<HandLines> find_hands(const std::vector<Line>& lines) {
  std::vector<std::size_t> hands;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (looks_like_hand(lines[index])) hands.push_back(index);
  }
  if (hands.empty() && lines.size() >= 2 &&
      std::all_of(lines.end() - 2, lines.end(), is_name_and_packed_hand)) {
    hands = {lines.size() - 2, lines.size() - 1};
  }
  if (hands.size() == 3 && numbers_columns(lines[hands[0]])) hands.erase(hands.begin());
  if (hands.size() < 2) throw missing_hand(lines, hands);
  refuse_columns(lines, hands);

  const auto is_size = [&](std::size_t nth) { return looks_like_size(lines[hands[nth]]); };
  const bool size_each = hands.size() == 4 && is_size(0) && is_size(2) &&
                         lines[hands[0]].words.size() + lines[hands[2]].words.size() == 2;
  const bool one_size = !size_each && hands.size() > 2 && is_size(0);
  const std::size_t skipped = size_each || one_size ? 1 : 0;
  const BySeat<std::size_t> at{hands[skipped], hands[size_each ? 3 : skipped + 1]};
  const BySeat<std::size_t> start{size_each ? hands[0] : at.first,
                                  size_each ? hands[2] : at.second};

  BySeat<HandLines> found;
  for (const Seat seat : kSeats) {
    found[seat].cards = lines[at[seat]];
    if (skipped != 0) found[seat].size = lines[size_each ? start[seat] : hands[0]];
    if (start[seat] > 0 && !std::ranges::binary_search(hands, start[seat] - 1)) {
      found[seat].heading = lines[start[seat] - 1];
    }
  }
  check_between(std::span(lines).subspan(at.first + 1, start.second - at.first - 1), found);
  if (at.second + 1 < lines.size()) throw lines[at.second + 1].error(Kind::ExtraLine);
  return found;
}

}  // namespace catfish::deal_text
