#include "common/deal_text/batch_reader.hpp"

#include <gmock/gmock.h>

#include <utility>

namespace catfish::deal_text {
namespace {

using ::testing::ElementsAre;

/// Each deal as "1 2/3 4", or as the line of its fault. The bytes come `piece` at a time.
std::vector<std::string> read_batch(std::string_view bytes, std::size_t piece = 3,
                                    const std::string& encoding = text::kUtf8) {
  const auto read_more = [&] {
    const std::string_view next = bytes.substr(0, piece);
    bytes.remove_prefix(next.size());
    return std::string(next);
  };
  BatchReader reader(read_more, encoding, false);
  std::vector<std::string> deals;
  while (const std::optional<BatchDeal> next = reader.next()) {
    const auto* written = std::get_if<WrittenDeal>(&next->read);
    deals.push_back(written == nullptr
                        ? "line " + std::to_string(std::get<DealError>(next->read).line())
                        : write_hand(written->deal.first) + "/" + write_hand(written->deal.second));
  }
  return deals;
}

TEST(ABatch, IsReadInEveryLayout) {
  for (const char* text :
       {"1 2\n3 4\n5 6\n7 8", "1 2\r\n3 4\r\n\r\n5 6\r\n7 8\r\n", "1 2\r3 4\r5 6\r7 8\r",
        "1 2\n\n3 4\n\n5 6\n\n7 8\n", "1 2\r\r\n3 4\r\r\n\r\r\n5 6\r\r\n7 8\r\r\n",
        "1 2\n# and\n3 4\n5 6\n7 8\n", "2\n1 2\n2\n3 4\n2\n5 6\n2\n7 8\n",
        "Ann:\n1 2\n\nBo:\n3 4\n\nAnn:\n5 6\n\nBo:\n7 8\n", "[1,2],[3,4]\n[5,6],[7,8]\n",
        "Homework\nFor the class\n1 2\n3 4\n# next\n5 6\n7 8\n",
        "Deal 1\n1 2\n3 4\nDeal 2\n5 6\n7 8\n", "Puzzle 1\n1 2\n3 4\nPuzzle 2\n5 6\n7 8\n",
        "Easy\n1 2\n3 4\nEasy\n5 6\n7 8\n", "Easy\n1 2\n3 4\n\nHard\n5 6\n7 8\n",
        "2\n1 2\n3 4\n2\n5 6\n7 8\n", "First:\n1 2\nSecond:\n3 4\nFirst:\n5 6\nSecond:\n7 8\n",
        "小哼：1 2\n小哈：3 4\nTable: (empty)\n小哼：5 6\n小哈：7 8\n",
        "{\"first\":[1,2],\"second\":[3,4]}\n{\"first\":[5,6],\"second\":[7,8]}\n"}) {
    EXPECT_THAT(read_batch(text), ElementsAre("1 2/3 4", "5 6/7 8")) << text;
  }
  EXPECT_THAT(read_batch("3\n241\n313\n2\n56\n78"), ElementsAre("2 4 1/3 1 3", "5 6/7 8"));
  EXPECT_THAT(read_batch("Ann 241\nBo 313\n\nAnn 567\nBo 789"),
              ElementsAre("2 4 1/3 1 3", "5 6 7/7 8 9"));
  EXPECT_THROW(read_batch("first,second\n1,2\n3,4\n5,6\n"), DealError);
}

TEST(ABatch, StaysInStepAfterABadDeal) {
  const std::vector<std::pair<std::string, std::string>> bad_deals = {
      {"1 2 Z\n3 4\n", "line 3"},
      {"1 2\n3 banana\n", "line 4"},
      {"banana\n3 4\n", "line 3"},
      {"1 2\nno cards here\n", "line 4"},
      {"foo\nbar\n", "line 3"},
      {"1 2#3 4\n3 4\n", "line 3"},
      {"Ann: 1 2\nBo:\n\n", "line 4"},
      {"\nfoo\nbar\n\n", "line 4"},
      {"\n9 9\n\n", "line 4"},
      {"Deal 2\n9 9\nDeal 3\n", "line 4"},
      {"{\"first\":[1,2],\"second\":[3\n", "line 3"},
      {"{\n \"first\": [\n  1,\n  2\n ],\n \"second\": [\n  3,\n  4\n ]\n}\n", "line 3"},
      {"[1,2],[]\n", "line 3"},
      {"second: 1\nfirst: 2\n", "line 3"},
      {"\n{" + std::string(70'000, ' ') + "}\n\n", "line 4"},
      {std::string(100'000, '1') + "\n3 4\n", "line 3"}};
  for (const auto& [bad, fault] : bad_deals) {
    EXPECT_THAT(read_batch("1 2\n3 4\n" + bad + "5 6\n7 8\n", 1000),
                ElementsAre("1 2/3 4", fault, "5 6/7 8"))
        << bad.substr(0, 40);
  }
  EXPECT_THAT(read_batch("banana\n3 4\n5 6\n7 8\n"), ElementsAre("line 1", "5 6/7 8"));
  EXPECT_THAT(read_batch("first: 1 2\nsecond: 3 4\nfirst: 9\nfirst: 5 6\nsecond: 7 8"),
              ElementsAre("1 2/3 4", "line 3", "5 6/7 8"));
  EXPECT_THAT(read_batch("3\n1 2\n3 4\n2\n5 6\n7 8"), ElementsAre("line 1", "5 6/7 8"));
}

TEST(ABatch, JudgesNothingThatMayBeOutOfStep) {
  EXPECT_THAT(read_batch("1 2\n3 1\n1 3 1\n\n4 5\n6 7\n7\n"), ElementsAre("line 3", "line 7"));
  EXPECT_THAT(read_batch("1 2\n\n3 1\n\n1 3 1\n\n\n4 5\n\n6 7\n\n7"),
              ElementsAre("line 5", "line 12"));
  EXPECT_THAT(read_batch("# Deal 1\n1 2\n3 1\n1 3 1\n# Deal 2\n4 5\n6 7\n7"),
              ElementsAre("line 4", "line 8"));
  EXPECT_THAT(read_batch("Ann\n1 2\n3 1\n1 3 1\n\n4 5\n6 7"), ElementsAre("line 4", "4 5/6 7"));
  EXPECT_THAT(read_batch("1 2\n\n3 4\n\n5 6\n7 8"), ElementsAre("line 1", "line 3", "5 6/7 8"));
  EXPECT_THAT(read_batch("3\n1 2 3\n3\n4 5 6\n7 8 9\n3\n1 2 3\n4 5 6"),
              ElementsAre("line 8", "line 8"));
  // The first line counts the deals.
  EXPECT_THAT(read_batch("2\n1 2 3\n4 5 6\n7 8 9\n1 2 3"), ElementsAre("line 5", "line 5"));
  EXPECT_THAT(read_batch("1 2\n3 4\nHard\n5 6\n7 8\nHarder\n1 3\n2 4"),
              ElementsAre("1 2/3 4", "line 3", "line 6", "1 3/2 4"));
}

TEST(ABatch, NamesTheRealCause) {
  const auto fault_of = [](std::string bytes, bool has_answers = false) {
    BatchReader reader([&] { return std::exchange(bytes, {}); }, text::kUtf8, has_answers);
    return std::string(std::get<DealError>(reader.next()->read).what());
  };
  using ::testing::HasSubstr;
  EXPECT_THAT(fault_of("1 2\n3 1\n1 3 1\n\n4 5\n6 7\n7"), HasSubstr("add --check"));
  EXPECT_THAT(fault_of("1 2\n3 1\ndraw\n"), HasSubstr("add --check"));
  EXPECT_THAT(fault_of("1 2\n3 1\n", true), HasSubstr("and then an answer"));
  EXPECT_EQ(fault_of("1 2" + std::string(70'000, ' ') + "\n3 4"),
            "line 1: \"1 2\" starts too long a line; expected at most 64 KiB");
}

TEST(ABatch, MayHaveAnAnswerInEachDeal) {
  std::string bytes =
      "1 2\n3 4\nA 5\n1 2\n3 4\nDraw\n{\"first\":[1],\"second\":[2]}\n-1\n\n"
      "Deal 4\nfirst: 1\nsecond: 2\nfirst: 12\n\n1\n2\n(empty)\n";
  BatchReader reader([&] { return std::exchange(bytes, {}); }, text::kUtf8, true);
  std::vector<std::string> answers;
  while (const std::optional<BatchDeal> next = reader.next()) {
    ASSERT_TRUE(std::holds_alternative<WrittenDeal>(next->read)) << next->line;
    answers.emplace_back();
    for (const Cards& reading : next->answer) answers.back() += '[' + to_string(reading) + ']';
  }
  EXPECT_THAT(answers, ElementsAre("[1 5]", "", "", "[12][1 2]", "[]"));
}

TEST(ABatch, IsReadInTheNamedEncoding) {
  // The low byte of 上 is that of a line feed.
  const std::u16string text = u"\uFEFF上：1 2\r\n下：3 4\r\n5 6\r\n7 8";
  std::string little;
  std::string big;
  for (const char16_t unit : text) {
    little += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
  }
  for (const auto& [bytes, encoding] : std::vector<std::pair<std::string, std::string>>{
           {little, "utf-16"},
           {big, "utf-16"},
           {"\uFEFF1 2\n3 4\n5 6\n7 8", "utf-8"},
           {"\xBC\xD7: 1 2\n\xD2\xD2: 3 4\n5 6\n7 8", "gbk"}}) {
    for (const std::size_t piece : {1U, 3U, 1000U}) {
      EXPECT_THAT(read_batch(bytes, piece, encoding), ElementsAre("1 2/3 4", "5 6/7 8"))
          << encoding;
    }
  }
  little.pop_back();
  EXPECT_THROW(read_batch(little, 3, "utf-16"), text::EncodingError);
}

TEST(ABatch, StopsAtALineInAnotherEncoding) {
  // If this title counted as a hand, "3 4" and "5 6" would be judged as a deal.
  EXPECT_THAT([] { read_batch("9 9\n8 8\n\xB5\xDA\xB6\xFE\n1 2\n3 4\n5 6\n7 8\n"); },
              ::testing::ThrowsMessage<text::EncodingError>(::testing::StartsWith("line 3: ")));
}

TEST(ABatch, ReadsOnlyALittleAheadAndSaysWhenATitleIsAGuess) {
  int reads = 0;
  BatchReader endless([&] { return reads++ == 0 ? "Homework\n" : "1\n"; }, text::kUtf8, false);
  EXPECT_EQ(std::get<WrittenDeal>(endless.next()->read).doubts.size(), 1);
  for (int deal = 1; deal < 3000; ++deal) {
    ASSERT_TRUE(std::get<WrittenDeal>(endless.next()->read).doubts.empty());
  }
  EXPECT_LT(reads, 10010);
}

}  // namespace
}  // namespace catfish::deal_text
