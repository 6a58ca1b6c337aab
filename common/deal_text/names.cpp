#include "common/deal_text/names.hpp"

#include <algorithm>
#include <array>

#include "common/deal_text/words.hpp"
#include "common/text/utf8.hpp"

namespace catfish::deal_text {
namespace {

/// It bounds the work that one word can cause.
constexpr std::size_t kLongestName = 64;

// clang-format off
constexpr auto kSeatNames = std::to_array<Spelling<NamedSeat>>({
    {"first", {Seat::First, true}}, {"1st", {Seat::First, true}}, {"先手", {Seat::First, true}},
    {"second", {Seat::Second, true}}, {"2nd", {Seat::Second, true}}, {"后手", {Seat::Second, true}},
    {"1", {Seat::First}}, {"p1", {Seat::First}}, {"a", {Seat::First}},
    {"甲", {Seat::First}}, {"小哼", {Seat::First}},
    {"2", {Seat::Second}}, {"p2", {Seat::Second}}, {"b", {Seat::Second}},
    {"乙", {Seat::Second}}, {"小哈", {Seat::Second}}});
constexpr auto kFillers = std::to_array<std::string_view>({
    "player", "hand", "seat", "cards", "玩家", "的", "手牌", "牌"});
// clang-format on

bool is_capital(char32_t letter) {
  return U'A' <= letter && letter <= U'Z';
}

/// Whether `letter` merely continues a word, as the k of "Mark" and the K of "MARK" do.
bool continues_word(char32_t previous, char32_t letter) {
  if (is_capital(letter)) return is_capital(previous);
  return U'a' <= letter && letter <= U'z' && text::is_letter(previous) && !text::is_wide(previous);
}

}  // namespace

bool is_name(std::string_view word) {
  if (word.empty() || looks_like_cards(word)) return false;
  return seat_named_by(word) ||
         (text::is_letter(text::decode(word).front()) && !starts_like_chinese_card(word));
}

bool is_filler(std::string_view word) {
  return std::ranges::find(kFillers, lower_case(word)) != kFillers.end();
}

bool are_numbered(std::string_view first, std::string_view second) {
  const auto one = seat_named_by(first);
  const auto two = seat_named_by(second);
  std::string next = lower_case(first);
  // "handA" and "hand2" name both seats, but are likelier an ace and a two.
  if (one && two) {
    const std::string ends = {next.back(), lower_case(second).back()};
    return one->seat != two->seat && ends != "a2" && ends != "2a";
  }
  if (!next.ends_with('0') && !next.ends_with('1') && !next.ends_with('a')) return false;
  ++next.back();
  return next == lower_case(second);
}

std::optional<NameAndCards> split_name(std::string_view word) {
  const std::u32string letters = text::decode(word);
  for (std::size_t at = 1; at < std::min(letters.size(), kLongestName); ++at) {
    const std::string name = text::encode(letters.substr(0, at));
    const bool after_seat = seat_named_by(name).value_or(NamedSeat{}).certain;  // "firstk".
    if (!after_seat && continues_word(letters[at - 1], letters[at])) continue;
    const std::string_view cards = word.substr(name.size());
    if (looks_like_cards(cards)) return NameAndCards{name, std::string(cards)};
  }
  return std::nullopt;
}

std::optional<NamedSeat> seat_named_by(std::string_view label) {
  if (label.size() > kLongestName) return std::nullopt;
  std::string name = lower_case(label);
  std::erase_if(name, [](char mark) {
    return std::string_view(" \t,;|\"[]{}()*_:=").find(mark) != std::string_view::npos;
  });
  for (const std::string_view filler : kFillers) {
    if (const auto at = name.find(filler); at != std::string::npos) name.erase(at, filler.size());
  }
  const auto* found = std::ranges::find(kSeatNames, name, &Spelling<NamedSeat>::text);
  if (found == kSeatNames.end()) return std::nullopt;
  return found->meaning;
}

}  // namespace catfish::deal_text
