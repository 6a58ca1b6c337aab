#include "common/deal_text/batch_reader.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "common/deal_text/labels.hpp"
#include "common/deal_text/words.hpp"

namespace catfish::deal_text {
namespace {

/// A group is read in parts only if it has more lines than this, or is larger than kMaxDealBytes.
constexpr std::size_t kMostLinesAhead = 5000;

bool says_draw(const Line& line) {
  return line.words.size() == 1 &&
         (line.words[0].text == "-1" || lower_case(line.words[0].text) == "draw");
}

/// "Ann:" or "Second". A bare name could be a mistyped hand.
bool could_head_a_hand(const Line& line) {
  return line.label ? line.words.empty() : seat_of(line).has_value();
}

bool is_one_deal(std::span<const Line> lines) {
  try {
    read_hands(lines);
    return true;
  } catch (const DealError&) {
    return false;
  }
}

bool is_text(const Line* line) {
  return !line->has_cards;
}

}  // namespace

std::optional<BatchDeal> BatchReader::next() {
  while (ready_.empty() && !at_end_ && ahead_.size() <= kMostLinesAhead &&
         bytes_ahead_ <= kMaxDealBytes) {
    const std::string bytes = read_more_();
    at_end_ = bytes.empty();
    if (at_end_) decoder_.finish();
    for (Line& line : line_reader_.read(decoder_.decode(bytes), at_end_)) add(std::move(line));
  }
  if (ready_.empty() && ahead_.empty()) return std::nullopt;
  if (ready_.empty()) read_group();
  BatchDeal deal = std::move(ready_.front());
  ready_.pop_front();
  return deal;
}

void BatchReader::add(Line line) {
  line.has_cards |= has_answers_ && (says_draw(line) || line.text == "(empty)");
  Line* above = ahead_.empty() ? nullptr : &ahead_.back();
  if (above != nullptr && are_names_with_packed_hands(*above, line)) {
    above->has_cards = line.has_cards = true;
  }
  if (!line.has_cards && !seat_of(line)) {
    const std::string title = without_number(line.text);
    line.starts_deal |= is_deal_title(title) || (!title.empty() && title == last_title_);
    const bool is_at_top = above == nullptr || !above->has_cards || line.blank_lines_above > 0;
    if (is_at_top && !could_head_a_hand(line)) last_title_ = title;
  }
  if (above != nullptr && above->has_cards) {
    line.starts_deal |= above->is_json && !line.is_json && !has_answers_;
    if (!line.starts_deal) spacing_ = std::min(spacing_, line.blank_lines_above);
  }
  bytes_ahead_ += line.typed.size();
  ahead_.push_back(std::move(line));
}

bool BatchReader::is_set_apart(const Line& line) const {
  return line.starts_deal || line.blank_lines_above > spacing_;
}

/// A size looks like a hand of one card, so the first two deals decide for all.
std::size_t BatchReader::count_rows_per_deal() const {
  const std::size_t answers = has_answers_ ? 1 : 0;
  std::vector<Line> top;
  for (auto line = ahead_.begin(); line != ahead_.end() && top.size() < 16; ++line) {
    if (line->has_cards) top.push_back(*line);
  }
  if (top.empty() || !could_be_a_size(top[0])) return 2 + answers;
  const auto is_size = [&](std::size_t at) {
    return could_be_a_size(top[at]) && top[at].words.size() == top[0].words.size();
  };
  // If the first deal is mistyped, the next shows it. Two numbers are too often a hand for that.
  const std::size_t starts = top[0].words.size() == 1 ? 6U : 1U;
  for (const std::size_t rows : {3U, 4U}) {  // One size above both hands, or one above each.
    for (std::size_t start = 0; start < starts; ++start) {
      const std::size_t next = start + rows + answers;
      if (next > top.size() || !is_size(start) || top[start].text == "1") continue;
      const bool ends_there =
          next == top.size() || is_set_apart(top[next]) || (is_size(next) && next + 2 < top.size());
      // Among hands of two cards, a 2 fits by chance.
      const bool may_be_chance =
          top[start].words[0].text == "2" && (!ends_there || is_set_apart(top[start + 2]));
      if (!may_be_chance && is_one_deal(std::span(top).subspan(start, rows))) return rows + answers;
    }
  }
  return 2 + answers;
}

std::size_t BatchReader::group_size() const {
  std::size_t hands = 0;
  std::size_t texts = 0;
  bool opens_with_second = false;
  for (std::size_t at = 0; at < ahead_.size(); ++at) {
    const Line& line = ahead_[at];
    // Titles join the group below, but two lines that stand alone among deals are mistyped hands.
    if (is_set_apart(line) && (hands > 0 || (texts == 2 && !is_first_group_))) return at;
    if (const auto named = seat_of(line); named && named->certain && rows_per_deal_ == 2) {
      // Labels that are the wrong way round stay together, and are reported as that.
      if (named->seat == Seat::First && hands > 0 && !opens_with_second) return at;
      opens_with_second = named->seat == Seat::Second && hands % 2 == 0;
    }
    if (line.has_cards || line.fault) ++hands;
    if (!line.has_cards && !line.starts_deal) ++texts;
  }
  return ahead_.size();
}

BatchReader::Rows BatchReader::rows_of(std::span<const Line> group, bool is_whole_file) const {
  auto top = std::ranges::find_if(group, &Line::has_cards);
  if (top == group.end() || group_goes_on_) top = group.begin();
  Rows rows;
  for (auto line = top; line != group.end(); ++line) {
    const bool is_heading = could_head_a_hand(*line) && line + 1 != group.end() && !line[1].label;
    if (!is_heading) rows.push_back(&*line);
  }
  if (top == group.begin()) return rows;
  const Line& title = top[-1];
  if (is_first_group_) refuse_columns(title, *top);
  // Where a hand lacks, the text above may be that hand, mistyped.
  const bool lacks_one =
      (is_whole_file ? rows.size() % rows_per_deal_ : rows.size()) + 1 == rows_per_deal_;
  if (lacks_one && !title.starts_deal && !could_head_a_hand(title)) {
    rows.insert(rows.begin(), &title);
  }
  return rows;
}

void BatchReader::read_group() {
  if (is_first_group_) rows_per_deal_ = count_rows_per_deal();
  std::vector<Line> group;
  std::copy_n(ahead_.begin(), group_size(), std::back_inserter(group));
  const bool is_last = group.size() == ahead_.size();
  Rows rows = rows_of(group, is_first_group_ && is_last && at_end_);
  group_goes_on_ = is_last && !at_end_ && rows.size() > rows_per_deal_;
  if (group_goes_on_) rows.resize((rows.size() - 1) / rows_per_deal_ * rows_per_deal_);
  read_deals(group.data(), rows);
  auto* first = std::get_if<WrittenDeal>(&ready_.front().read);
  if (group_goes_on_ && first != nullptr && first->doubts.empty() && is_text(group.data())) {
    first->doubts.push_back(doubt_about_title(group[0]));
  }
  for (const Line* line = group.data(); line <= rows.back(); ++line) {
    bytes_ahead_ -= line->typed.size();
    ahead_.pop_front();
  }
  is_first_group_ = false;
}

void BatchReader::read_deals(const Line* top, std::span<const Line* const> rows) {
  using enum DealError::Kind;
  const auto each = static_cast<std::ptrdiff_t>(rows_per_deal_);
  // It refuses every deal that may be out of step, since nothing tells which line is to blame.
  std::optional<DealError> fault;
  auto fault_end = rows.end();
  if (std::ssize(rows) % each != 0) {
    const auto text = std::ranges::find_if(rows, is_text);
    const Line& culprit = text == rows.end() ? *rows.back() : **text;
    const auto kind = rows.size() == 1 ? OneHand : LeftOver;
    fault = culprit.fault.value_or(culprit.error(has_answers_ ? NoAnswer : kind));
  }
  for (auto row = rows.begin(); row != rows.end();) {
    const auto end = rows.end() - row < 2 * each ? rows.end() : row + each;
    if (!fault && is_text(*row)) {
      // Above whole deals it may be a title as well as a mistyped hand.
      const std::ptrdiff_t below = std::find_if(row + 1, rows.end(), is_text) - (row + 1);
      if (below > 0 && below % each == 0) fault = (*row)->why_not_a_hand();
      fault_end = std::ranges::find_if(std::views::reverse(rows), is_text).base();
    }
    ready_.push_back(read_deal(top, {row, end}, fault));
    if (end >= fault_end) fault.reset();
    top = end[-1] + 1;
    row = end;
  }
}

BatchDeal BatchReader::read_deal(const Line* top, std::span<const Line* const> rows,
                                 const std::optional<DealError>& fault) const {
  const bool has_size = rows.size() > 1 && rows_per_deal_ > (has_answers_ ? 3U : 2U);
  BatchDeal deal;
  deal.line = rows[has_size ? 1 : 0]->number;
  const Line& last = *rows.back();
  try {
    const auto text = std::ranges::find_if(rows, is_text);
    if (text != rows.end() && rows.size() <= rows_per_deal_) {
      throw DealError((*text)->why_not_a_hand());
    }
    if (fault) throw DealError(*fault);
    deal.read = read_hands({top, (has_answers_ ? rows.end()[-2] : &last) + 1});
    if (has_answers_ && !says_draw(last)) {
      deal.answer = last.text == "(empty)" ? std::vector<Cards>(1) : readings_of(last);
    }
  } catch (const DealError& error) {
    deal.read = error;
  }
  return deal;
}

}  // namespace catfish::deal_text
