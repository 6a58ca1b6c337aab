#include "common/deal_text/refusals.hpp"

#include <algorithm>

#include "common/deal_text/names.hpp"
#include "common/deal_text/notation.hpp"
#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

DealError two_readings(const Line& line, const std::string& text, const Cards& one,
                       const Cards& other, const std::string& label = {}) {
  return DealError(DealError::Kind::TwoReadings, line.number, text,
                   {label + write_hand(one), label + write_hand(other)});
}

bool first_word_stands_apart(const Line& line) {
  return line.words.size() > 2 &&
         std::none_of(line.words.begin() + 2, line.words.end(),
                      [&](const Word& word) { return word.gap == line.words[1].gap; });
}

}  // namespace

void refuse_columns(const Line& header, std::span<const Line> rows) {
  const auto is_row = [](const Line& row) {
    return !row.label && row.words.size() <= 2 && count_cards(row.words) == row.words.size();
  };
  if (header.label || rows[0].words.size() != 2 || !std::ranges::all_of(rows, is_row)) return;
  const auto seats = std::ranges::count_if(
      header.words, [](const Word& word) { return seat_named_by(word.text).has_value(); });
  if (seats == 2 || (header.words.size() == 2 && (has_cells(header) || rows.size() > 3))) {
    throw header.error(DealError::Kind::InColumns);
  }
}

void refuse_swapped_seats(const BySeat<HandLines>& hands) {
  int hints = 0;
  for (const Seat seat : kSeats) {
    const auto& [cards, heading, size] = hands[seat];
    if (!cards.label && !heading) continue;
    const std::string& name = cards.label ? *cards.label : heading->text;
    const auto named = seat_named_by(name);
    if (!named || named->seat == seat) continue;
    if (named->certain || ++hints == 2) {
      throw DealError(DealError::Kind::SeatsSwapped, (cards.label ? cards : *heading).number, name);
    }
  }
}

void refuse_decimal_commas(const Line& line, const Cards& cards) {
  if (line.words.size() < 4 || line.words.size() % 2 != 0) return;
  Cards whole_parts;
  for (std::size_t index = 0; index < cards.size(); index += 2) {
    const bool fraction = cards[index + 1] == Card{0} && line.words[index + 1].gap == ",";
    if (!fraction || (index > 0 && line.words[index].gap == ",")) return;
    whole_parts.push_back(cards[index]);
  }
  throw two_readings(line, line.text, cards, whole_parts);
}

void refuse_row_numbers(const BySeat<HandLines>& hands, const Deal& deal) {
  const Line& first = hands.first.cards;
  const Line& second = hands.second.cards;
  if (first.label || second.label || first.words.size() < 2 || second.words.size() < 2) return;
  const std::string numbers = first.words[0].text + ' ' + second.words[0].text;
  if (numbers != "1 2" && numbers != "0 1") return;
  const bool header = hands.first.heading && has_cells(*hands.first.heading) && has_cells(first);
  if (header || (first_word_stands_apart(first) && first_word_stands_apart(second))) {
    throw two_readings(first, first.text, deal.first, {deal.first.begin() + 1, deal.first.end()},
                       "first: ");
  }
}

void refuse_unclear_digits(const Line& line, const Cards& cards) {
  const std::string& word = line.words.front().text;
  if (line.words.size() > 1 || !is_digits(word) || cards.size() == word.size()) return;
  Cards digits;
  for (const char digit : word) digits.push_back({static_cast<Rank>(digit - '0')});
  throw two_readings(line, word, digits, cards);
}

}  // namespace catfish::deal_text
