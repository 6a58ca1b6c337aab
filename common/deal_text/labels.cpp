#include "common/deal_text/labels.hpp"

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
constexpr auto kDealTitles = std::to_array<std::string_view>({
    "deal", "game", "case", "round", "test", "exercise", "第局", "第题", "第组"});
// clang-format on

bool is_filler(const Word& word) {
  return std::ranges::count(kFillers, lower_case(word.text)) > 0;
}

bool starts_with_name(const Line& line) {
  if (line.label || line.words.empty() || looks_like_cards(line.words[0].text)) return false;
  const std::string& word = line.words[0].text;
  return seat_named_by(word) ||
         (text::is_letter(text::decode(word).front()) && !starts_like_chinese_card(word));
}

/// "小哼2", where the name is known, and so the card after it is certain.
bool is_seat_and_cards(const std::string& word) {
  return !seat_named_by(word) && seat_named_by(name_before_cards(word).value_or(""));
}

DealError unclear_word(const Line& line) {
  return line.error(DealError::Kind::UnclearLabel, line.words[0].text);
}

/// In "2: 4 1" on one hand alone, or in "Ann K:4 1", the colon may be a slip for a space.
void check_label(const Line& line, const Line& other_line) {
  const std::string label = line.label.value_or("");
  const std::string other_label = other_line.label.value_or("");
  const std::size_t last_word = label.rfind(' ') + 1;  // 0 for a single word.
  const std::string end = label.substr(last_word);
  const bool is_alone = !other_line.label && label != "A" && !label.empty();
  const bool touches =
      line.colon_touches_cards && read_card(end) && (end.size() == 1 || is_digits(end));
  const bool is_paired =
      are_numbered(label, other_label) || are_numbered(other_label, label) ||
      (last_word > 0 ? other_label.starts_with(label.substr(0, last_word))    // Team 7, Team 8.
                     : !is_digits(label) && !looks_like_cards(other_label));  // X, Y.
  if ((is_alone && looks_like_cards(label)) || (touches && !is_paired)) {
    throw line.error(DealError::Kind::UnclearLabel, label);
  }
}

/// A name on one hand alone is likelier a mistyped card, which the card reader will refuse.
void check_lone_name(const Line& named, const Line& nameless) {
  if (nameless.label) throw unclear_word(named);
  const std::string& word = nameless.words[0].text;
  if (named.words.size() > 1 && read_card(word) && !is_digits(word.substr(0, 1))) {
    throw unclear_word(nameless);  // "A 2 4" above "B 3 1".
  }
}

void move_word_to_label(Line& line) {
  line.label = (line.label ? *line.label + ' ' : "") + line.words[0].text;
  line.words.erase(line.words.begin());
}

void take_names(Line& first, Line& second) {
  const bool numbered = are_numbered(first.words[0].text, second.words[0].text);
  const bool joined =
      is_seat_and_cards(first.words[0].text) && is_seat_and_cards(second.words[0].text);
  for (Line* line : {&first, &second}) {
    std::string& word = line->words[0].text;
    if (word.size() == 1 || (line->words.size() == 1 && !joined)) throw line->why_not_a_hand();
    if (const auto name = numbered ? std::nullopt : name_before_cards(word)) {
      if (!joined) throw unclear_word(*line);  // "Ann2" may be Ann's 2, or a player's name.
      line->label = name;
      word.erase(0, name->size());
      continue;
    }
    do {
      move_word_to_label(*line);
    } while (line->words.size() > 1 && line->label->size() < kLongestName &&
             is_filler(line->words[0]));
  }
  if (lower_case(*first.label) != lower_case(*second.label)) return;
  // The same name twice needs a word that tells them apart: "Player 1" above "Player 2".
  if (first.words[0].text == second.words[0].text) throw unclear_word(first);
  for (Line* line : {&first, &second}) {
    if (line->words.size() < 2 || !seat_named_by(line->words[0].text)) throw unclear_word(*line);
    move_word_to_label(*line);
  }
}

}  // namespace

std::optional<NamedSeat> seat_named_by(std::string_view label) {
  if (label.size() > kLongestName) return std::nullopt;
  std::string name = lower_case_without(label, " \t,;|\"[]{}()*_:=");
  for (const std::string_view filler : kFillers) {
    if (const auto at = name.find(filler); at != std::string::npos) name.erase(at, filler.size());
  }
  const auto* found = std::ranges::find(kSeatNames, name, &Spelling<NamedSeat>::text);
  return found == kSeatNames.end() ? std::nullopt : std::optional(found->meaning);
}

std::optional<NamedSeat> seat_of(const Line& line) {
  return seat_named_by(line.label.value_or(line.has_cards ? "" : line.text));
}

std::string without_number(std::string_view title) {
  return lower_case_without(title, "0123456789 \t:.,;\"#/");
}

bool is_deal_title(std::string_view text) {
  return std::ranges::count(kDealTitles, without_number(text)) > 0;
}

std::optional<std::string> name_before_cards(const std::string& word) {
  const auto is_capital = [](char letter) { return 'A' <= letter && letter <= 'Z'; };
  if (seat_named_by(word).value_or(NamedSeat{}).certain) return std::nullopt;  // "1st".
  for (std::size_t at = 1; at < std::min(word.size(), kLongestName); ++at) {
    if (!looks_like_cards(word.substr(at))) continue;
    std::string name = word.substr(0, at);
    const char32_t last = text::decode(name).back();
    const bool continues_name =
        is_capital(word[at])
            ? is_capital(name.back())
            : 'a' <= word[at] && word[at] <= 'z' && text::is_letter(last) && !text::is_wide(last);
    if (!continues_name || seat_named_by(name).value_or(NamedSeat{}).certain) return name;
  }
  return std::nullopt;
}

bool is_named_hand(const Line& line) {
  const std::size_t name_length = line.words.size() > 2 && is_filler(line.words[1]) ? 2 : 1;
  if (!starts_with_name(line) || count_cards(line.words) + name_length != line.words.size())
    return false;
  const std::string& name = line.words[0].text;
  if (line.words.size() == 1) return is_seat_and_cards(name);
  return seat_named_by(name) || (name_before_cards(name) && read_card(line.words[1].text));
}

bool are_names_with_packed_hands(const Line& first, const Line& second) {
  const auto fits = [](const Line& line) {
    return line.words.size() == 2 && starts_with_name(line) && line.words[1].text.size() > 2 &&
           looks_like_cards(line.words[1].text) && !is_deal_title(line.text);
  };
  return fits(first) && fits(second);
}

bool are_numbered(std::string_view first, std::string_view second) {
  std::string next = lower_case(first);
  if (!next.ends_with('0') && !next.ends_with('1') && !next.ends_with('a')) return false;
  ++next.back();
  return next == lower_case(second);
}

void settle_labels(Line& first, Line& second) {
  check_label(first, second);
  check_label(second, first);
  if (starts_with_name(first) && starts_with_name(second)) take_names(first, second);
  if (starts_with_name(first)) check_lone_name(first, second);
  if (starts_with_name(second)) check_lone_name(second, first);
}

}  // namespace catfish::deal_text
