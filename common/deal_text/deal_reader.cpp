#include "common/deal_text/deal_reader.hpp"

#include <algorithm>

#include "common/deal_text/json_deal.hpp"
#include "common/deal_text/labels.hpp"
#include "common/deal_text/words.hpp"
#include "common/text/encoding.hpp"

namespace catfish::deal_text {
namespace {

DealError two_readings(const Line& line, const std::string& text, const Cards& one,
                       const Cards& other, const std::string& label = {}) {
  return DealError(DealError::Kind::TwoReadings, line.number, text,
                   {label + write_hand(one), label + write_hand(other)});
}

/// A word alone on its line is one card or a packed hand, and digits can be either.
Cards read_lone_word(const Line& line) {
  const std::string& word = line.words.front().text;
  const auto card = read_card(word);
  const auto cards = card ? Cards{*card} : read_packed(word);
  if (!cards) throw DealError(DealError::Kind::NotACard, line.number, word);
  if (cards->size() > kMaxCards) throw line.error(DealError::Kind::TooManyCards);
  if (is_digits(word) && cards->size() != word.size()) {
    Cards digits;
    for (const char digit : word) digits.push_back({static_cast<Rank>(digit - '0')});
    throw two_readings(line, word, digits, *cards);
  }
  return *cards;
}

/// "2,0;4,0" is how a spreadsheet with decimal commas writes 2 and 4.
void refuse_decimal_commas(const Line& line, const Cards& cards) {
  if (cards.size() < 4 || cards.size() % 2 != 0) return;
  Cards whole_parts;
  for (std::size_t index = 0; index < cards.size(); index += 2) {
    const bool fraction = cards[index + 1] == Card{0} && line.words[index + 1].gap == ",";
    if (!fraction || (index > 0 && line.words[index].gap == ",")) return;
    whole_parts.push_back(cards[index]);
  }
  throw two_readings(line, line.text, cards, whole_parts);
}

/// cards = card {card} | packed
Cards read_hand(const Line& line) {
  if (line.words.empty()) throw line.error(DealError::Kind::EmptyHand);
  if (line.words.size() == 1) return read_lone_word(line);
  Cards cards;
  for (const Word& word : line.words) {
    const auto card = read_card(word.text);
    if (!card) throw DealError(DealError::Kind::NotACard, line.number, word.text);
    cards.push_back(*card);
  }
  if (cards.size() > kMaxCards) throw line.error(DealError::Kind::TooManyCards);
  refuse_decimal_commas(line, cards);
  return cards;
}

bool first_word_stands_apart(const Line& line) {
  return line.words.size() > 2 &&
         std::none_of(line.words.begin() + 2, line.words.end(),
                      [&](const Word& word) { return word.gap == line.words[1].gap; });
}

/// Hands that start with 1 and 2 may be numbered rows, if a header or the separators hint at it.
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

void check_size(const Line& size, Seat seat, const Cards& hand) {
  std::string stated = (seat == Seat::First ? size.words.front() : size.words.back()).text;
  stated.erase(0, stated.find_first_not_of('0'));
  if (stated != std::to_string(hand.size())) throw size.error(DealError::Kind::WrongSize);
}

Notation notation_of(const BySeat<HandLines>& hands, const Deal& deal) {
  Notation notation;
  bool spaced = false;
  for (const Seat seat : kSeats) {
    const std::vector<Word>& words = hands[seat].cards.words;
    spaced |= words.size() > 1;
    notation.packed |= words.size() < deal[seat].size();
    for (const Word& word : words) {
      if (!read_packed(word.text)) continue;  // "queen" and "ten" are not made of ranks.
      for (std::size_t at = 0; at < word.text.size(); ++at) {
        if (lower_case(word.text.substr(at, 5)) == "joker") at += 4;
        const std::string letter = word.text.substr(at, 1);
        const auto card = read_card(letter);
        if (card && !is_digits(letter)) notation.letters.at(card->rank) = letter[0];
      }
    }
  }
  notation.packed &= !spaced;
  return notation;
}

std::string as_utf8(std::string_view bytes) {
  if (bytes.size() > kMaxDealBytes) throw DealError(DealError::Kind::TooLarge);
  try {
    return text::to_utf8(bytes);
  } catch (const std::runtime_error&) {
    throw DealError(DealError::Kind::NotText);
  }
}

}  // namespace

WrittenDeal read_written_deal(std::string_view bytes) {
  const std::string utf8 = as_utf8(bytes);
  auto json_lines = lines_from_json(utf8);
  auto hands = parse_deal(json_lines ? std::move(*json_lines) : split_lines(utf8));
  settle_labels(hands);
  Deal deal;
  for (const Seat seat : kSeats) deal[seat] = read_hand(hands[seat].cards);
  if (!is_playable(deal)) throw hands.second.cards.error(DealError::Kind::TooManyCards);
  refuse_row_numbers(hands, deal);
  for (const Seat seat : kSeats) {
    if (hands[seat].size) check_size(*hands[seat].size, seat, deal[seat]);
  }
  return {deal, notation_of(hands, deal)};
}

}  // namespace catfish::deal_text
