#include "common/deal_text/labels.hpp"

#include <algorithm>

#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

bool starts_with_name(const Line& line) {
  return !line.label && line.words.size() > 1 && looks_like_name(line.words.front().text);
}

void move_word_to_label(Line& line) {
  line.label = (line.label ? *line.label + ' ' : "") + line.words.front().text;
  line.words.erase(line.words.begin());
}

DealError unclear_first_word(const Line& line) {
  return DealError(DealError::Kind::UnclearLabel, line.number, line.words.front().text);
}

/// A name with no colon counts only if both hands have one; alone, it is likelier a mistyped card.
void take_bare_names(Line& first, Line& second) {
  if (starts_with_name(first) != starts_with_name(second)) {
    const Line& nameless = starts_with_name(first) ? second : first;
    if (!nameless.label && !nameless.words.empty() && read_card(nameless.words[0].text) &&
        !is_digits(nameless.words[0].text.substr(0, 1))) {
      throw unclear_first_word(nameless);  // "A 2 4" above "B 3 1".
    }
    return;
  }
  if (!starts_with_name(first)) return;
  for (Line* line : {&first, &second}) {
    const std::string& name = line->words.front().text;
    if (name.size() == 1) throw DealError(DealError::Kind::NotACard, line->number, name);
    move_word_to_label(*line);
    while (line->words.size() > 1 && is_filler(line->words.front().text)) move_word_to_label(*line);
  }
  if (first.label != second.label) return;
  // "Player 1" above "Player 2".
  for (Line* line : {&first, &second}) {
    if (line->words.size() < 2 || !seat_named_by(line->words.front().text) ||
        (line == &first && first.words.front().text == second.words.front().text)) {
      throw unclear_first_word(*line);
    }
    move_word_to_label(*line);
  }
}

/// A colon that slipped in among the cards must not turn those before it into a label.
void refuse_cards_as_label(const Line& line, const Line& other_line) {
  if (!line.label) return;
  const auto words = split_words(*line.label);
  const auto cards = std::ranges::count_if(words, looks_like_cards, &Word::text);
  const bool all_cards = cards > 0 && cards == std::ssize(words);
  if (cards > 2 || (all_cards && (cards > 1 || (!other_line.label && *line.label != "A")))) {
    throw DealError(DealError::Kind::NotACard, line.number, *line.label + ':');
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

}  // namespace

void settle_labels(BySeat<HandLines>& hands) {
  for (const Seat seat : kSeats) refuse_cards_as_label(hands[seat].cards, hands[other(seat)].cards);
  take_bare_names(hands.first.cards, hands.second.cards);
  refuse_swapped_seats(hands);
}

}  // namespace catfish::deal_text
