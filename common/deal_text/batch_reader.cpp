#include "common/deal_text/batch_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/deal_text/json_deal.hpp"
#include "common/deal_text/labels.hpp"
#include "common/deal_text/names.hpp"
#include "common/deal_text/refusals.hpp"
#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

constexpr std::size_t kMostLinesAhead = 200;

/// "Deal 12:" and "deal 13" both give "deal".
std::string without_number(const Line& title) {
  std::string stem = lower_case(title.text);
  std::erase_if(stem, [](char mark) {
    return std::string_view("0123456789 :.,;\"").find(mark) != std::string_view::npos;
  });
  return stem;
}

bool is_labelled_as(const Line& line, Seat seat) {
  const std::optional<NamedSeat> named = seat_named_by(line.label.value_or(""));
  return named && named->certain && named->seat == seat;
}

bool could_be_a_size(const Line& line) {
  return !line.words.empty() && line.words.size() <= 2 &&
         std::ranges::all_of(line.words, is_digits, &Word::text);
}

void require_cards(const Line& line) {
  if (!line.has_cards && !is_name_and_packed_hand(line)) throw why_not_a_hand(line);
}

}  // namespace

std::optional<BatchDeal> BatchReader::next() {
  BySeat<HandLines> hands;
  hands.first.heading = take_titles();
  const std::optional<Doubt> unsure_title = std::exchange(unsure_title_, std::nullopt);
  if (peek(0) == nullptr) return std::nullopt;
  if (std::exchange(is_first_deal_, false)) has_sizes_ = starts_with_a_size(0);
  if (has_sizes_ && could_be_a_size(peek(0)->line) && peek(1) != nullptr) {
    hands.first.size = hands.second.size = take().line;
  }
  const Entry first = take();
  std::optional<Entry> second;
  if (is_heading(0)) hands.second.heading = take().line;
  if (!lacks_second_hand(first.line)) second = take();
  try {
    if (first.fault) throw DealError(*first.fault);
    require_cards(first.line);
    if (!second) throw first.line.error(DealError::Kind::OneHand);
    if (second->fault) throw DealError(*second->fault);
    require_cards(second->line);
    hands.first.cards = first.line;
    hands.second.cards = std::move(second->line);
    WrittenDeal written = read_hands(hands);
    if (unsure_title && written.doubts.empty()) written.doubts.push_back(*unsure_title);
    return BatchDeal{first.line.number, std::move(written)};
  } catch (const DealError& error) {
    return BatchDeal{first.line.number, error};
  }
}

void BatchReader::read_line() {
  try {
    const std::optional<std::string> text = source_.next();
    at_end_ = !text;
    if (at_end_) return;
    auto json = text->starts_with('{') ? lines_from_json(*text) : std::nullopt;
    std::vector<Line> lines = json ? std::move(*json) : split_lines(*text, source_.number());
    if (lines.empty()) after_gap_ = true;
    for (Line& line : lines) {
      line.number = source_.number();
      line.has_cards = is_line_of_cards(line);
      if (!is_empty_table(line))
        ahead_.push_back({std::move(line), {}, std::exchange(after_gap_, false)});
    }
  } catch (const DealError& error) {
    ahead_.push_back(
        {{.number = source_.number(), .has_cards = true}, error, std::exchange(after_gap_, false)});
  }
}

const BatchReader::Entry* BatchReader::peek(std::size_t ahead) {
  while (ahead >= ahead_.size() && !at_end_) read_line();
  return ahead < ahead_.size() ? &ahead_[ahead] : nullptr;
}

BatchReader::Entry BatchReader::take() {
  Entry entry = std::move(ahead_.front());
  ahead_.pop_front();
  return entry;
}

/// Returns the last of them, if it says something about the hand below.
std::optional<Line> BatchReader::take_titles() {
  std::optional<Line> heading;
  for (bool at_start = is_first_deal_; const Entry* entry = peek(0); at_start = true) {
    if (is_first_deal_) refuse_hands_in_columns();
    if (is_known_title(entry->line)) {
      take();
      heading.reset();
    } else if (is_heading(0)) {
      heading = take().line;
    } else if ((at_start || entry->after_gap) && starts_with_a_new_title()) {
      heading = take().line;
      last_title_ = without_number(*heading);
    } else {
      break;
    }
  }
  return heading;
}

void BatchReader::refuse_hands_in_columns() {
  const Line& header = peek(0)->line;
  if (!has_cells(header) || count_cards(header.words) > 0) return;
  std::vector<Line> rows;
  for (std::size_t at = 1; at <= 4 && peek(at) != nullptr; ++at) rows.push_back(peek(at)->line);
  if (!rows.empty()) refuse_columns(header, rows);
}

/// "Second:" above a hand. Above another label it is a hand with no cards.
bool BatchReader::is_heading(std::size_t at) {
  const Entry* entry = peek(at);
  if (entry == nullptr || entry->line.has_cards) return false;
  const Line& line = entry->line;
  if (line.label ? !line.words.empty() : !seat_named_by(line.text)) return false;
  const Entry* below = peek(at + 1);
  return below != nullptr && !below->line.label && !is_known_title(line);
}

bool BatchReader::is_known_title(const Line& line) const {
  static constexpr auto kTitles = std::to_array<std::string_view>(
      {"deal", "game", "case", "round", "test", "exercise", "第局", "第题", "第组"});
  if (line.has_cards) return false;
  const std::string stem = without_number(line);
  return !stem.empty() && (stem == last_title_ || std::ranges::count(kTitles, stem) > 0);
}

/// Text at the top of a paragraph is a title, unless the hands below it lack one to make pairs.
bool BatchReader::starts_with_a_new_title() {
  const Line& line = peek(0)->line;
  if (line.has_cards) return is_first_deal_ && !line.words.empty() && numbers_columns(line);
  const Entry* below = peek(1);
  if (below == nullptr) return false;
  if (is_name_and_packed_hand(line) && is_name_and_packed_hand(below->line)) return false;
  // Two lines of text that stand alone among deals are two mistyped hands.
  if (!below->after_gap && !below->line.has_cards) return is_first_deal_ || paragraph_size(0) != 2;
  const bool opens_with_a_card =
      !line.label && !line.words.empty() && looks_like_cards(line.words.front().text);
  if (below->after_gap) return paragraph_size(1) != 1 || (is_first_deal_ && !opens_with_a_card);
  if (is_first_deal_ ? starts_with_a_size(1) : has_sizes_) return true;
  if (const std::optional<std::size_t> hands = paragraph_size(1, without_number(line)))
    return *hands % 2 == 0;
  // They are too many to count, so the user is told how it was read.
  if (!opens_with_a_card) unsure_title_ = Doubt{Doubt::Kind::Title, line.number, line.text};
  return !opens_with_a_card;
}

/// A size looks like a hand of one card, so the first deal decides for all.
bool BatchReader::starts_with_a_size(std::size_t start) {
  const Line& size = peek(start)->line;
  const auto fits = [&](std::size_t below, const Word& word) {
    const Entry* hand = peek(start + below);
    return hand != nullptr && word.text != "1" &&
           word.text == std::to_string(hand->line.words.size());
  };
  if (!could_be_a_size(size) || !fits(1, size.words.front()) || !fits(2, size.words.back()))
    return false;
  const Entry* after = peek(start + 3);
  return after == nullptr || !after->line.has_cards ||
         (could_be_a_size(after->line) && after->line.words.size() == size.words.size() &&
          peek(start + 5) != nullptr);
}

bool BatchReader::lacks_second_hand(const Line& first) {
  const Entry* below = peek(0);
  if (below == nullptr || is_known_title(below->line)) return true;
  // Labels that are the wrong way round belong together, and are reported as that.
  if (is_labelled_as(first, Seat::Second) != is_labelled_as(below->line, Seat::First)) return true;
  // A blank line may stand anywhere. It ends a deal only where whole deals follow, each set apart.
  return below->after_gap && paragraph_size(0) == 2 && paragraph_size(2).value_or(1) % 2 == 0;
}

std::optional<std::size_t> BatchReader::paragraph_size(std::size_t start,
                                                       const std::string& title) {
  std::size_t size = 0;
  for (std::size_t at = start; at < start + kMostLinesAhead; ++at) {
    const Entry* entry = peek(at);
    if (entry == nullptr || (at > start && entry->after_gap) || is_known_title(entry->line) ||
        (!entry->line.has_cards && without_number(entry->line) == title)) {
      return size;
    }
    if (!is_heading(at)) ++size;
  }
  return std::nullopt;
}

}  // namespace catfish::deal_text
