#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/game/card.hpp"

/// The words of a typed deal that spell cards. Letter case never matters.
namespace catfish::deal_text {

inline constexpr std::string_view kDigits = "0123456789";

template <typename Meaning>
struct Spelling {
  std::string_view text;
  Meaning meaning;
};

/// Only ASCII letters change.
std::string lower_case(std::string_view word);
std::string lower_case_without(std::string_view text, std::string_view marks);

inline bool has_any(std::string_view text, std::string_view marks) {
  return text.find_first_of(marks) != std::string_view::npos;
}

/// "12", "q", "10♥", "♠K", "QS", "红桃A", "joker".
std::optional<Card> read_card(std::string_view word);

/// A character a card, except that "10" is ten. If one card has a suit, all but jokers must.
std::optional<Cards> read_packed(std::string_view word);

bool is_digits(std::string_view word);
/// A spreadsheet may write the number 2 as 2.0.
std::string_view without_zero_fraction(std::string_view word);
/// A card, a packed hand or any number. Such a word is never taken for a name.
bool looks_like_cards(std::string_view word);
/// "红桃Z" or "小王3": a mistyped card, though it starts with letters as a name does.
bool starts_like_chinese_card(std::string_view word);

}  // namespace catfish::deal_text
