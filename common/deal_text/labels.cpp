#include "common/deal_text/labels.hpp"

#include <algorithm>

#include "common/deal_text/names.hpp"
#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

bool starts_with_name(const Line& line) {
  return !line.label && !line.words.empty() && is_name(line.words.front().text);
}

/// "小哼2", where the name is known, and so the card after it is certain.
bool is_seat_and_cards(std::string_view word) {
  const auto parts = split_name(word);
  return parts && seat_named_by(parts->name) && !seat_named_by(word);
}

void move_word_to_label(Line& line) {
  line.label = (line.label ? *line.label + ' ' : "") + line.words.front().text;
  line.words.erase(line.words.begin());
}

DealError unclear_word(const Line& line) {
  return DealError(DealError::Kind::UnclearLabel, line.number, line.words.front().text);
}

/// "2:4 1" or "Ann K:4 1", where the colon may be a slip for a space.
bool has_colon_between_cards(const Line& line) {
  const auto words = split_words(line.label.value_or(""));
  return line.colon_touches_cards && !words.empty() && read_card(words.back().text) &&
         (words.back().text.size() == 1 || is_digits(words.back().text));
}

void check_marked_label(const Line& line, const Line& other_line) {
  if (!line.label) return;
  const std::string& label = *line.label;
  if (holds_several_cards(label) ||
      (!other_line.label && label != "A" && !label.empty() && looks_like_cards(label))) {
    throw DealError(DealError::Kind::NotACard, line.number, label + ':');
  }
  if (!has_colon_between_cards(line)) return;
  const std::string other_label = other_line.label.value_or("");
  const std::size_t last_word = label.rfind(' ') + 1;  // 0 for a single word.
  const bool paired =
      are_numbered(label, other_label) || are_numbered(other_label, label) ||
      (last_word > 0 ? other_label.starts_with(label.substr(0, last_word))  // Team 7, Team 8.
                     : !is_digits(label) && is_name(other_label));          // X, Y.
  if (!paired) throw DealError(DealError::Kind::UnclearLabel, line.number, label);
}

/// A name on one hand alone is likelier a mistyped card, which the card reader will refuse.
void check_lone_name(const Line& named, const Line& nameless) {
  if (nameless.label) throw unclear_word(named);
  const std::string& word = nameless.words.front().text;
  if (named.words.size() > 1 && read_card(word) && !is_digits(word.substr(0, 1))) {
    throw unclear_word(nameless);  // "A 2 4" above "B 3 1".
  }
}

void take_names(Line& first, Line& second) {
  const bool numbered = are_numbered(first.words[0].text, second.words[0].text);
  const bool joined =
      is_seat_and_cards(first.words[0].text) && is_seat_and_cards(second.words[0].text);
  for (Line* line : {&first, &second}) {
    const std::string word = line->words[0].text;
    if (word.size() == 1) throw DealError(DealError::Kind::NotACard, line->number, word);
    if (const auto parts = numbered ? std::nullopt : split_name(word)) {
      if (!joined) throw unclear_word(*line);  // "Ann2" may be Ann's 2, or a player's name.
      line->label = parts->name;
      line->words[0].text = parts->cards;
      continue;
    }
    move_word_to_label(*line);
    while (line->words.size() > 1 && is_filler(line->words[0].text)) move_word_to_label(*line);
  }
  if (lower_case(*first.label) != lower_case(*second.label)) return;
  // The same name twice needs a word that tells them apart: "Player 1" above "Player 2".
  for (Line* line : {&first, &second}) {
    if (line->words.empty()) throw line->error(DealError::Kind::EmptyHand);
    if (line->words.size() < 2 || !seat_named_by(line->words[0].text)) throw unclear_word(*line);
  }
  if (first.words[0].text == second.words[0].text) throw unclear_word(first);
  for (Line* line : {&first, &second}) move_word_to_label(*line);
}

}  // namespace

bool holds_several_cards(std::string_view label) {
  const std::vector<Word> words = split_words(label);
  return count_cards(words) > 2 || (words.size() > 1 && count_cards(std::span(words).last(2)) == 2);
}

bool is_named_hand(const Line& line) {
  if (!starts_with_name(line) || count_cards(line.words) + 1 != line.words.size()) return false;
  const std::string& name = line.words[0].text;
  if (line.words.size() == 1) return is_seat_and_cards(name);
  return seat_named_by(name) || (split_name(name) && read_card(line.words[1].text));
}

bool is_name_and_packed_hand(const Line& line) {
  return starts_with_name(line) && line.words.size() == 2 && line.words[1].text.size() > 2 &&
         looks_like_cards(line.words[1].text);
}

void settle_labels(BySeat<HandLines>& hands) {
  Line& first = hands.first.cards;
  Line& second = hands.second.cards;
  check_marked_label(first, second);
  check_marked_label(second, first);
  if (starts_with_name(first) && starts_with_name(second)) take_names(first, second);
  if (starts_with_name(first)) check_lone_name(first, second);
  if (starts_with_name(second)) check_lone_name(second, first);
}

}  // namespace catfish::deal_text
