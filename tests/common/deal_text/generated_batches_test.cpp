#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "common/deal_text/batch_reader.hpp"
#include "common/text/utf8.hpp"

namespace catfish::deal_text {
namespace {

/// In a pattern, % is the next hand, & the size of the hands, and @ the number of the deal.
constexpr auto kDealPatterns = std::to_array<std::string_view>(
    {"%\n%\n", "[%]\n[%]\n", "[[%],[%]]\n", "A: %\nB: %\n", "小哼：%\n小哈：%\n",
     "first = {%};\nsecond = {%};\n", "Ann %\nBo %\n", "Ann:\n%\nBo:\n%\n", "Deal @\n%\n%\n",
     "Puzzle @\n%\n%\n", "# a note\n%\n% # another\n", "&\n%\n%\n", "&\n%\n&\n%\n",
     "{\"first\":[%],\"second\":[%]}\n"});

struct GeneratedBatch {
  std::vector<Deal> deals;
  std::vector<std::string> lines;
  bool has_blank_lines = false;
  std::string line_end;

  std::string bytes() const {
    std::string all;
    for (const std::string& line : lines) all += line + line_end;
    return all;
  }
};

/// Returns the hand as it is typed.
std::string fill_hand(Cards& hand, std::size_t size, const std::string& separator,
                      std::mt19937& random) {
  std::string typed;
  while (hand.size() < size) {
    hand.push_back({static_cast<Rank>(3 + random() % 11)});
    typed += (hand.size() > 1 ? separator : "") + to_string(hand.back());
  }
  return typed;
}

GeneratedBatch generate_batch(std::mt19937& random) {
  const std::string_view pattern = kDealPatterns.at(random() % kDealPatterns.size());
  const std::string separator = pattern.starts_with('{') || random() % 2 == 0 ? ", " : " ";
  GeneratedBatch batch;
  batch.has_blank_lines = random() % 2 == 0;
  batch.line_end = std::array{"\n", "\r\n", "\n\n"}.at(random() % 3);
  batch.deals.resize(3 + random() % 3);
  std::string line;
  int number = 0;
  for (Deal& deal : batch.deals) {
    const std::size_t size = 3 + random() % 4;
    Seat seat = Seat::First;
    for (const char mark : pattern) {
      if (mark == '%') {
        line += fill_hand(deal[seat], size, separator, random);
        seat = other(seat);
      } else if (mark == '\n') {
        batch.lines.push_back(std::exchange(line, {}));
      } else if (mark == '&') {
        line += std::to_string(size);
      } else {
        line += mark == '@' ? std::to_string(++number) : std::string(1, mark);
      }
    }
    if (batch.has_blank_lines) batch.lines.emplace_back();
  }
  return batch;
}

/// One slip of the kind that people make. The first line stays, since it may be a size.
void damage_batch(GeneratedBatch& batch, std::mt19937& random) {
  std::vector<std::string>& lines = batch.lines;
  const auto at = lines.begin() + 1 + static_cast<std::ptrdiff_t>(random() % (lines.size() - 1));
  switch (random() % 7) {
    case 0: lines.erase(at); break;
    case 1: lines.insert(at, "see the next page"); break;
    case 2: lines.insert(at, ""); break;
    case 3: *at = "K8ZKA"; break;
    case 4: *at += "   <= mine"; break;
    case 5:
      // Only a bracket can show that a line is cut off.
      if (const std::size_t close = at->find_last_of("]}"); close != std::string::npos) {
        at->resize(close - 1 - random() % 4);
      }
      break;
    default:
      if (!batch.has_blank_lines) lines.insert(at, "1 2 1");
      for (std::string& line : lines) {
        if (line.empty()) line = "1 2 1" + batch.line_end;  // An answer under each deal.
      }
  }
}

/// The deals that got a result. A refusal must quote the text itself.
std::vector<Deal> judged_deals(const std::string& typed) {
  std::string bytes = typed;
  BatchReader reader([&] { return std::exchange(bytes, {}); }, text::kUtf8, false);
  std::vector<Deal> deals;
  while (const std::optional<BatchDeal> next = reader.next()) {
    if (const auto* error = std::get_if<DealError>(&next->read)) {
      EXPECT_NE(typed.find(text::printable(error->text(), 40)), std::string::npos) << error->what();
    } else {
      deals.push_back(std::get<WrittenDeal>(next->read).deal);
    }
  }
  return deals;
}

TEST(AGeneratedBatch, IsReadAsWrittenAndASlipNeverMakesAnotherDeal) {
  for (unsigned seed = 0; seed < 500; ++seed) {
    std::mt19937 random(seed);
    GeneratedBatch batch = generate_batch(random);
    ASSERT_EQ(judged_deals(batch.bytes()), batch.deals) << batch.bytes();
    damage_batch(batch, random);
    for (const Deal& deal : judged_deals(batch.bytes())) {
      EXPECT_GT(std::ranges::count(batch.deals, deal), 0) << "seed " << seed << ":\n"
                                                          << write_deal(deal) << "from\n"
                                                          << batch.bytes();
    }
  }
}

}  // namespace
}  // namespace catfish::deal_text
