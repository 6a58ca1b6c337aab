#include "common/deal_text/deal_reader.hpp"

#include <algorithm>

#include "common/deal_text/labels.hpp"
#include "common/deal_text/line_reader.hpp"
#include "common/deal_text/words.hpp"
#include "common/text/utf8.hpp"

namespace catfish::deal_text {
namespace {

using Kind = DealError::Kind;
using Lines = std::span<const Line>;

struct HandLines {
  Line cards;
  const Line* heading = nullptr;  ///< The last line of other text above it.
  const Line* size = nullptr;     ///< Both hands may share one.
};

/// A label or a name that has no cards, on a line of its own.
bool is_heading(const Line& line) {
  if (line.label) return line.words.empty();
  return seat_of(line) ||
         (!line.words.empty() && line.words.size() <= 3 && count_cards(line.words) == 0 &&
          !has_any(line.text, kDigits) && !name_before_cards(line.text));
}

/// With a hand missing, the likeliest cause is a mistyped one that was taken for text.
DealError missing_hand(Lines lines) {
  const auto hand = std::ranges::find_if(lines, &Line::has_cards);
  for (auto line = lines.end(); line != lines.begin();) {
    --line;
    if (line == hand || is_deal_title(line->text)) continue;
    const bool heads_the_hand = line + 1 == hand && hand != lines.end() && !hand->label;
    if (line > hand || !is_heading(*line) || (line->label && !heads_the_hand)) {
      return line->why_not_a_hand();
    }
  }
  return hand == lines.end() ? DealError(Kind::NoHands) : hand->error(Kind::OneHand);
}

BySeat<HandLines> find_hands(Lines lines) {
  if (std::ranges::count_if(lines, &Line::has_cards) < 2) throw missing_hand(lines);
  BySeat<HandLines> hands;
  // Each step leaves a line of cards for every hand to come, so `line` stays within `lines`.
  auto line = lines.begin();
  const auto take_size_and_hand = [&](HandLines& hand, std::ptrdiff_t hands_left) {
    if (could_be_a_size(*line) && std::ssize(line->words) <= hands_left &&
        std::ranges::count_if(line, lines.end(), &Line::has_cards) > hands_left &&
        !(seat_of(*line) && line[1].label) && (hands_left == 2 || hand.size != nullptr)) {
      hand.size = &*line++;
      // Below a size, text with a card in it is likelier a mistyped hand than a title.
      while (!line->has_cards && (is_heading(*line) || count_cards(line->words) == 0)) {
        hand.heading = &*line++;
      }
    }
    if (!line->has_cards) throw line->why_not_a_hand();
    hand.cards = *line++;
  };
  while (!line->has_cards) hands.first.heading = &*line++;
  if (hands.first.heading != nullptr) refuse_columns(*hands.first.heading, *line);
  take_size_and_hand(hands.first, 2);
  // A bare word between the hands may be a mistyped hand, unless the first has a heading too.
  if (!line->has_cards && is_heading(*line) && (line->label || hands.first.heading != nullptr) &&
      (!line[1].label || hands.first.size != nullptr)) {
    hands.second.heading = &*line++;
  }
  hands.second.size = hands.first.size;
  take_size_and_hand(hands.second, 1);
  if (line != lines.end()) throw line->error(Kind::ExtraLine);
  return hands;
}

/// "second" above "first", or "B" above "A".
void refuse_swapped_seats(const BySeat<HandLines>& hands) {
  const auto labelled = [&](Seat seat) {
    const HandLines& hand = hands[seat];
    return hand.cards.label || hand.heading == nullptr ? &hand.cards : hand.heading;
  };
  for (const Seat seat : kSeats) {
    const Line& line = *labelled(seat);
    const auto named = seat_of(line);
    if (named && named->seat != seat && (named->certain || seat_of(*labelled(other(seat))))) {
      throw line.error(Kind::SeatsSwapped, line.label.value_or(line.text));
    }
  }
}

DealError two_readings(const Line& line, std::string_view part, const Cards& one,
                       const Cards& other, const std::string& label = {}) {
  return DealError(Kind::TwoReadings, line.number, line.quote(part),
                   {label + write_hand(one), label + write_hand(other)});
}

/// "2,0;4,0" is how a spreadsheet with decimal commas writes 2 and 4.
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

/// Hands that start with 1 and 2 may be numbered rows, if a header or the separators hint at it.
void refuse_row_numbers(const BySeat<HandLines>& hands, const Cards& cards) {
  const Line& first = hands.first.cards;
  const Line& second = hands.second.cards;
  if (first.label || second.label || first.words.size() < 2 || second.words.size() < 2) return;
  const std::string numbers = first.words[0].text + ' ' + second.words[0].text;
  const auto stands_apart = [](std::span<const Word> words) {
    return words.size() > 2 && std::ranges::count(words.subspan(2), words[1].gap, &Word::gap) == 0;
  };
  const Line* header = hands.first.heading;
  if ((numbers == "1 2" || numbers == "0 1") &&
      ((header != nullptr && header->has_cells() && first.has_cells()) ||
       (stands_apart(first.words) && stands_apart(second.words)))) {
    throw two_readings(first, first.text, cards, {cards.begin() + 1, cards.end()}, "first: ");
  }
}

Cards read_hand(const HandLines& hand, Seat seat) {
  const Line& line = hand.cards;
  const std::vector<Cards> readings = readings_of(line);
  if (readings.size() > 1) throw two_readings(line, line.words[0].text, readings[1], readings[0]);
  refuse_decimal_commas(line, readings[0]);
  if (hand.size != nullptr) {
    std::string size = (seat == Seat::First ? hand.size->words[0] : hand.size->words.back()).text;
    size.erase(0, size.find_first_not_of('0'));
    if (size != std::to_string(readings[0].size())) throw hand.size->error(Kind::WrongSize);
  }
  return readings[0];
}

/// Adds the letters that a hand has for ranks. "queen" and "ten" are not made of such letters.
void note_letters(const Line& hand, Notation& notation) {
  for (const Word& word : hand.words) {
    if (!read_packed(word.text) || hand.is_json) continue;
    for (std::size_t at = 0; at < word.text.size(); ++at) {
      if (lower_case(word.text.substr(at, 5)) == "joker") at += 4;
      const std::string letter = word.text.substr(at, 1);
      const auto card = read_card(letter);
      if (card && !is_digits(letter)) notation.letters.at(card->rank) = letter[0];
    }
  }
}

std::string doubt(const Line& line, std::string_view part, const std::string& reading) {
  return "line " + std::to_string(line.number) + ": \"" + text::printable(line.quote(part), 40) +
         "\" is read as " + reading + " makes it certain";
}

/// Nothing tells "annk" from "mark", or "Ann K" from "Part A", so the user is told how it was read.
void note_doubts(const BySeat<HandLines>& hands, BySeat<bool> had_label, WrittenDeal& written) {
  const auto name = [&](Seat seat) { return hands[seat].cards.label.value_or(""); };
  const auto ends_in_rank = [&](Seat seat) {
    return !had_label[seat] && !name(seat).empty() && !seat_named_by(name(seat)) &&
           read_card(name(seat).substr(name(seat).size() - 1));
  };
  for (const Seat seat : kSeats) {
    const Line* title = hands[seat].heading;
    if (title != nullptr && !title->words.empty() && !seat_of(*title) &&
        (read_card(title->words.back().text) || count_cards(title->words) > 1) &&
        !title->starts_deal) {
      written.doubts.push_back(doubt_about_title(*title));
    }
    // One such name, on a hand that is as long as the other, is simply a name.
    if (ends_in_rank(seat) && !are_numbered(name(Seat::First), name(Seat::Second)) &&
        (ends_in_rank(other(seat)) ||
         written.deal[seat].size() < written.deal[other(seat)].size())) {
      written.doubts.push_back(doubt(hands[seat].cards, name(seat),
                                     "a name, with no card in it. A colon after each name"));
    }
  }
}

}  // namespace

WrittenDeal read_hands(std::span<const Line> lines) {
  for (const Line& line : lines) {
    if (line.fault) throw DealError(*line.fault);
  }
  BySeat<HandLines> hands = find_hands(lines);
  Line& first = hands.first.cards;
  Line& second = hands.second.cards;
  const BySeat<bool> had_label = {first.label.has_value(), second.label.has_value()};
  settle_labels(first, second);
  refuse_swapped_seats(hands);
  WrittenDeal written;
  for (const Seat seat : kSeats) {
    written.deal[seat] = read_hand(hands[seat], seat);
    note_letters(hands[seat].cards, written.notation);
  }
  if (!is_playable(written.deal)) throw second.error(Kind::TooManyCards);
  refuse_row_numbers(hands, written.deal.first);
  written.notation.packed = first.words.size() + second.words.size() == 2 &&
                            written.deal.first.size() + written.deal.second.size() > 2;
  note_doubts(hands, had_label, written);
  return written;
}

WrittenDeal read_written_deal(std::string_view utf8) {
  if (utf8.size() > kMaxDealBytes) throw DealError(Kind::TooLarge);
  std::vector<Line> lines = read_lines(utf8);
  const auto count = std::ranges::count_if(lines, &Line::has_cards);
  // This heads the columns of a sheet, though it also spells three clubs.
  if (count == 3 &&
      lower_case_without(lines[0].text, " \t,;\"").find("c1c2c3") != std::string::npos) {
    lines[0].has_cards = false;
  }
  if (count < 2 && lines.size() >= 2 &&
      are_names_with_packed_hands(lines.end()[-2], lines.back())) {
    lines.end()[-2].has_cards = lines.back().has_cards = true;
  }
  return read_hands(lines);
}

std::vector<Cards> readings_of(const Line& line) {
  if (line.fault || line.words.empty()) throw line.why_not_a_hand();
  Cards cards;
  for (const Word& word : line.words) {
    if (const auto card = read_card(word.text)) {
      cards.push_back(*card);
    } else if (const auto packed = read_packed(word.text); packed && line.words.size() == 1) {
      cards = *packed;
    } else {
      throw line.error(Kind::NotACard, word.text);
    }
  }
  if (line.has_lone_bracket) throw line.error(Kind::LoneBracket);
  if (cards.size() > kMaxCards) throw line.error(Kind::TooManyCards);
  const std::string& word = line.words[0].text;
  if (line.words.size() > 1 || !is_digits(word) || cards.size() == word.size()) return {cards};
  Cards digits;
  for (const char digit : word) digits.push_back({static_cast<Rank>(digit - '0')});
  return {cards, digits};
}

std::string doubt_about_title(const Line& title) {
  return doubt(title, title.text, "a title, not as a hand. A # before it");
}

bool could_be_a_size(const Line& line) {
  return !line.words.empty() && line.words.size() <= 2 && !line.is_json &&
         std::ranges::all_of(line.words, is_digits, &Word::text);
}

void refuse_columns(const Line& header, const Line& row) {
  const bool names_both_seats = std::ranges::count_if(header.words, [](const Word& word) {
                                  return seat_named_by(word.text).has_value();
                                }) == 2;
  const bool is_pair = row.words.size() == 2 && count_cards(row.words) == 2;
  // A row of two cells that each hold a whole hand, with spaces between its cards.
  const auto spaces = std::ranges::count(row.words, "", &Word::gap);
  const bool has_hands_in_cells =
      header.has_cells() && 1 < spaces && spaces < std::ssize(row.words);
  if (header.label || row.label) return;
  if (names_both_seats ? is_pair || has_hands_in_cells
                       : is_pair && header.words.size() == 2 && header.has_cells()) {
    throw header.error(Kind::InColumns);
  }
}

}  // namespace catfish::deal_text
