#include "common/deal_text/deal_reader.hpp"

#include "common/deal_text/json_deal.hpp"
#include "common/deal_text/labels.hpp"
#include "common/deal_text/refusals.hpp"
#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

/// cards = card {card} | packed
Cards read_hand(const Line& line) {
  if (line.words.empty()) throw line.error(DealError::Kind::EmptyHand);
  Cards cards;
  for (const Word& word : line.words) {
    if (const auto card = read_card(word.text)) {
      cards.push_back(*card);
    } else if (const auto packed = read_packed(word.text); packed && line.words.size() == 1) {
      cards = *packed;
    } else {
      throw DealError(DealError::Kind::NotACard, line.number, word.text);
    }
  }
  if (cards.size() > kMaxCards) throw line.error(DealError::Kind::TooManyCards);
  refuse_unclear_digits(line, cards);
  refuse_decimal_commas(line, cards);
  return cards;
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

}  // namespace

WrittenDeal read_written_deal(std::string_view utf8) {
  if (utf8.size() > kMaxDealBytes) throw DealError(DealError::Kind::TooLarge);
  auto json_lines = lines_from_json(std::string(utf8));
  return read_hands(parse_deal(json_lines ? std::move(*json_lines) : split_lines(utf8)));
}

WrittenDeal read_hands(const BySeat<HandLines>& typed) {
  auto hands = typed;
  settle_labels(hands);
  refuse_swapped_seats(hands);
  Deal deal;
  for (const Seat seat : kSeats) deal[seat] = read_hand(hands[seat].cards);
  if (!is_playable(deal)) throw hands.second.cards.error(DealError::Kind::TooManyCards);
  refuse_row_numbers(hands, deal);
  for (const Seat seat : kSeats) {
    if (hands[seat].size) check_size(*hands[seat].size, seat, deal[seat]);
  }
  return {deal, notation_of(hands, deal), doubts_about(typed, hands, deal)};
}

}  // namespace catfish::deal_text
