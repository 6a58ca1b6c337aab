#include "common/deal_text/words.hpp"

#include <array>

namespace catfish::deal_text {
namespace {

// In each table a spelling comes before any other that it starts with.
// clang-format off
constexpr auto kPackedRanks = std::to_array<Spelling<Rank>>({
    {"joker", kJoker}, {"小王", kJoker}, {"大王", kJoker}, {"🃏", kJoker},
    {"10", 10}, {"0", 0}, {"1", 1}, {"2", 2}, {"3", 3}, {"4", 4}, {"5", 5}, {"6", 6}, {"7", 7},
    {"8", 8}, {"9", 9}, {"a", 1}, {"t", 10}, {"x", 10}, {"j", kJack}, {"q", 12}, {"k", kKing}});
constexpr auto kLongRanks = std::to_array<Spelling<Rank>>({
    {"11", kJack}, {"12", 12}, {"13", kKing}, {"14", kJoker},
    {"ace", 1}, {"two", 2}, {"three", 3}, {"four", 4}, {"five", 5}, {"six", 6}, {"seven", 7},
    {"eight", 8}, {"nine", 9}, {"ten", 10}, {"jack", kJack}, {"queen", 12}, {"king", kKing}});
constexpr auto kSuitSpellings = std::to_array<Spelling<Suit>>({
    {"♣", Suit::Clubs}, {"♧", Suit::Clubs}, {"c", Suit::Clubs},
    {"梅花", Suit::Clubs}, {"草花", Suit::Clubs},
    {"♦", Suit::Diamonds}, {"♢", Suit::Diamonds}, {"d", Suit::Diamonds},
    {"方块", Suit::Diamonds}, {"方片", Suit::Diamonds},
    {"♥", Suit::Hearts}, {"♡", Suit::Hearts}, {"❤", Suit::Hearts}, {"h", Suit::Hearts},
    {"红桃", Suit::Hearts}, {"红心", Suit::Hearts},
    {"♠", Suit::Spades}, {"♤", Suit::Spades}, {"s", Suit::Spades}, {"黑桃", Suit::Spades}});
// clang-format on

/// Removes the first spelling that `rest` starts with.
template <typename Meaning, std::size_t Size>
std::optional<Meaning> take(std::string_view& rest,
                            const std::array<Spelling<Meaning>, Size>& spellings) {
  for (const auto& [text, meaning] : spellings) {
    if (!rest.starts_with(text)) continue;
    rest.remove_prefix(text.size());
    return meaning;
  }
  return std::nullopt;
}

std::optional<Cards> read_packed_with(std::string_view rest, bool suit_first) {
  Cards cards;
  std::optional<bool> suited;
  while (!rest.empty()) {
    auto suit = suit_first ? take(rest, kSuitSpellings) : std::nullopt;
    const auto rank = take(rest, kPackedRanks);
    if (!rank || (rank == kJoker && suit)) return std::nullopt;
    if (rank != kJoker) {
      if (!suit_first) suit = take(rest, kSuitSpellings);
      if (suited && *suited != suit.has_value()) return std::nullopt;
      suited = suit.has_value();
    }
    cards.push_back({*rank, suit.value_or(Suit::None)});
  }
  return cards;
}

}  // namespace

std::string lower_case(std::string_view word) {
  std::string lower(word);
  for (char& letter : lower) {
    if ('A' <= letter && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string lower_case_without(std::string_view text, std::string_view marks) {
  std::string rest = lower_case(text);
  std::erase_if(rest, [&](char mark) { return marks.find(mark) != std::string_view::npos; });
  return rest;
}

std::optional<Card> read_card(std::string_view word) {
  const std::string lower = lower_case(word);
  std::string_view rest = lower;
  if (rest.size() == 2 && is_digits(rest) && rest.front() == '0') rest.remove_prefix(1);
  auto rank = take(rest, kLongRanks);  // Before a suit, since "six" starts with one.
  auto suit = rank ? std::nullopt : take(rest, kSuitSpellings);
  if (!rank) rank = take(rest, kLongRanks);
  if (!rank) rank = take(rest, kPackedRanks);
  if (!suit) suit = take(rest, kSuitSpellings);
  if (!rank || !rest.empty() || (rank == kJoker && suit)) return std::nullopt;
  return Card{*rank, suit.value_or(Suit::None)};
}

std::optional<Cards> read_packed(std::string_view word) {
  const std::string lower = lower_case(word);
  const auto cards = read_packed_with(lower, false);
  return cards ? cards : read_packed_with(lower, true);
}

bool is_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of(kDigits) == std::string_view::npos;
}

std::string_view without_zero_fraction(std::string_view word) {
  const std::size_t point = word.find('.');
  const bool zeros = point != std::string_view::npos && point + 1 < word.size() &&
                     word.find_first_not_of('0', point + 1) == std::string_view::npos;
  return zeros && is_digits(word.substr(0, point)) ? word.substr(0, point) : word;
}

bool looks_like_cards(std::string_view word) {
  return read_card(word) || read_packed(word);
}

bool starts_like_chinese_card(std::string_view word) {
  const bool ascii = word.empty() || static_cast<unsigned char>(word.front()) < 0x80;
  return !ascii && (take(word, kSuitSpellings) || take(word, kPackedRanks));
}

}  // namespace catfish::deal_text
