#include "common/deal_text/deal_reader.hpp"

#include <gtest/gtest.h>

#include <random>

namespace catfish::deal_text {
namespace {

/// Both hands with a slash between, or the refusal.
std::string reading_of(std::string_view typed) {
  try {
    const Deal deal = read_written_deal(typed).deal;
    return to_string(deal.first) + " / " + to_string(deal.second);
  } catch (const DealError& error) {
    return error.what();
  }
}

void expect_textbook(std::initializer_list<std::string_view> forms) {
  for (const auto form : forms) EXPECT_EQ(reading_of(form), "2 4 1 2 5 6 / 3 1 3 5 6 4") << form;
}

TEST(DealReader, TakesEverySeparator) {
  expect_textbook({
      "2 4 1 2 5 6\n3 1 3 5 6 4\n",
      "  2\t4\t1\t2\t5\t6\t\n3,1,3,5,6,4,",
      "2; 4; 1; 2; 5; 6;\n3，1，3，5，6，4。",
      "2、4、1、2、5、6\n3　1　3　5　6　4",
      "２ ４ １ ２ ５ ６\n3\u00A01\u20033 5 6 4\u200B",
      "[2, 4, 1, 2, 5, 6]\n（3 1 3 5 6 4）",
      "{2,4,1,2,5,6};\n【3 1 3 5 6 4】",
      "| 2 | 4 | 1 | 2 | 5 | 6 |\n|---|---|\n| 3 | 1 | 3 | 5 | 6 | 4 |",
  });
}

TEST(DealReader, TakesWhatSpreadsheetsSave) {
  expect_textbook({
      "\"2\",\"4\",\"1\",\"2\",\"5\",\"6\",\"\"\n,,,,,,\n,3,1,,3,5,6,4",
      "\"2 4 1 2 5 6\",,\n\"3 1 3 5 6 4\",,",
      "sep=;\n2;4;1;2;5;6\n3;1;3;5;6;4",
      "2.0,4.0,1.0,2.0,5.0,6.00\n03,01,03,05,06,04",
      "name,c1,c2,c3,c4,c5,c6\nAnn,2,4,1,2,5,6\nBo,3,1,3,5,6,4",
      "Player 1,2,4,1,2,5,6\nPlayer 2,3,1,3,5,6,4",
      "name,hand\nAnn,241256\nBo,313564",
      "241256,,\n'313564",
  });
}

TEST(DealReader, TakesLabelsTitlesCommentsAndSizes) {
  expect_textbook({
      "A: 2 4 1 2 5 6\nB: 3 1 3 5 6 4",
      "小哼：241256\n小哈：313564",
      "小哼 2 4 1 2 5 6\n小哈 3 1 3 5 6 4",
      "first = [2,4,1,2,5,6]\nsecond = [3,1,3,5,6,4]",
      "first hand 2 4 1 2 5 6\nsecond hand 3 1 3 5 6 4",
      "first hand 241256\nsecond hand 313564",
      "int a[6] = {2,4,1,2,5,6}; // 小哼\nint b[6] = {3,1,3,5,6,4};",
      "Player 1:\n2 4 1 2 5 6\nPlayer 2:\n3 1 3 5 6 4",
      "Ann\n2 4 1 2 5 6\n\nBo\n3 1 3 5 6 4",
      "1. 2 4 1 2 5 6\n2. 3 1 3 5 6 4",
      "- 2 4 1 2 5 6\n- 3 1 3 5 6 4",
      "Exercise 3\n==========\nDate: 2024-01-05\n2 4 1 2 5 6\n3 1 3 5 6 4",
      "样例输入：\nA: 2 4 1 2 5 6\nB: 3 1 3 5 6 4",
      "# 9 9\n\n2 4 1 2 5 6 # leads\n\n\n3 1 3 5 6 4\n# 7\n",
      "```\n2 4 1 2 5 6\n3 1 3 5 6 4\n```",
      "6\n2 4 1 2 5 6\n3 1 3 5 6 4",
      "小猫钓鱼\n6 6\n241256\n313564",
      "n = 6\n2 4 1 2 5 6\n3 1 3 5 6 4",
      "6\n2 4 1 2 5 6\n6\n3 1 3 5 6 4",
      R"({"first": [2, 4, 1, 2, 5, 6], "second": [3, 1, 3, 5, 6, 4]})",
      "{\n\"first\": [2,4,1,\n2,5,6],\n\n\"second\": [3,1,3,5,6,4]\n}\n",
      "# mine\n{\"first\": [2.0,4,\"A\",2,5,6], \"second\": [3,1,3,5,6,4]} # easy",
      "[[2,4,1,2,5,6],[3,1,3,5,6,4]]",
  });
}

TEST(DealReader, TellsANameFromTheCardBesideIt) {
  expect_textbook({
      "小哼2 4 1 2 5 6\n小哈3 1 3 5 6 4",
      "小哼241256\n小哈313564",
      "first[2,4,1,2,5,6]\nsecond[3,1,3,5,6,4]",
      "P1 2 4 1 2 5 6\nP2 3 1 3 5 6 4",
      "player1 2 4 1 2 5 6\nplayer2 3 1 3 5 6 4",
      "选手A 2 4 1 2 5 6\n选手B 3 1 3 5 6 4",
      "Benoît 2 4 1 2 5 6\nMARK 3 1 3 5 6 4",
      "A:2 4 1 2 5 6\nB:3 1 3 5 6 4",
      "Team 7:2 4 1 2 5 6\nTeam 8:3 1 3 5 6 4",
      "1st\n2 4 1 2 5 6# 6\n2nd\n3 1 3 5 6 4",
      "Ann2: 2 4 1 2 5 6\n小王：3 1 3 5 6 4",
  });
  EXPECT_EQ(reading_of("甲K 4 1\n乙10♥ 1"), "13 4 1 / 10♥ 1");
  EXPECT_EQ(reading_of("firstk 4\nSECONDQ 1"), "13 4 / 12 1");
}

TEST(DealReader, SaysWhereANameOrTitleCouldHoldACard) {
  const auto doubted = [](std::string_view typed) {
    std::string texts;
    for (const std::string& doubt : read_written_deal(typed).doubts) {
      const std::size_t start = doubt.find('"') + 1;
      texts += '<' + doubt.substr(start, doubt.rfind('"') - start) + '>';
    }
    return texts;
  };
  EXPECT_EQ(doubted("annk 4 2\nboq 1 2"), "<annk><boq>");
  EXPECT_EQ(doubted("ANNK 4 2\nBO 3 1 2"), "<ANNK>");
  EXPECT_EQ(doubted("Ann K\n2 4\n3 1"), "<Ann K>");
  for (const char* certain :
       {"Mark 4 2\nBo 3 2", "Mark: 4\nMax: 3", "first 4\nsecond 3 1", "# Ann K\n2 4\n3 1",
        "teamA 4 2\nteamB 3 1 2", "Player 1\n2 4\nPlayer 2\n3 1"}) {
    EXPECT_EQ(doubted(certain), "") << certain;
  }
}

TEST(DealReader, ReadsWhatJudgePrints) {
  EXPECT_EQ(reading_of("14 2\n3 14"), "joker 2 / 3 joker");
  EXPECT_EQ(reading_of(R"({"winner":null,"moves":16,"first":[14],"second":[12],"table":[]})"),
            "joker / 12");
  EXPECT_EQ(reading_of("Draw (16 moves).\n  First:  2 1\n  Second: K\n  Table:  (empty)\n"),
            "2 1 / 13");
}

TEST(DealReader, AnswersInTheNotationOfTheDeal) {
  const auto written_as = [](std::string_view typed, const Cards& cards) {
    return write_cards(cards, read_written_deal(typed).notation);
  };
  const Cards cards = {{1}, {10}, {kKing}, {2}};
  EXPECT_EQ(written_as("1 10\n13 2", cards), "1 10 13 2");
  EXPECT_EQ(written_as("A 10\nK 2", cards), "A 10 K 2");
  EXPECT_EQ(written_as("1 t\nk 2", cards), "1 t k 2");
  EXPECT_EQ(written_as("AX\nK2", cards), "AXK2");
  EXPECT_EQ(written_as("A10\nK", cards), "A10K2");
  EXPECT_EQ(written_as("AX\nK 2", cards), "A X K 2");
  EXPECT_EQ(written_as("ace ten\n13 2 joker", cards), "1 10 13 2");
  // Packed, these would have a second reading.
  EXPECT_EQ(written_as("A10\nK2", {{2}, {10}}), "2 10");
  EXPECT_EQ(written_as("241\n313", {{1}, {2}}), "1 2");
}

TEST(DealReader, TakesEveryLineEnd) {
  expect_textbook({"241256\r\n313564\r\n\x1A", "241256\r313564\r", "241256\u2028313564"});
}

TEST(DealReader, KnowsEveryRankAndSuit) {
  EXPECT_EQ(reading_of("0 1 9 10 11 12 13\na J q K t X"), "0 1 9 10 11 12 13 / 1 11 12 13 10 10");
  EXPECT_EQ(reading_of("joker JOKER 小王 大王\nAce six King"), "joker joker joker joker / 1 6 13");
  EXPECT_EQ(reading_of("10♥ ♠K QS d2 12c\n红桃A ♦️3 th"), "10♥ K♠ Q♠ 2♦ Q♣ / A♥ 3♦ 10♥");
}

TEST(DealReader, UnpacksACharacterACard) {
  EXPECT_EQ(reading_of("K8XKA2A95A\n27k5j"), "13 8 10 13 1 2 1 9 5 1 / 2 7 13 5 11");
  EXPECT_EQ(reading_of("K10A0\n3小王10"), "13 10 1 0 / 3 joker 10");
  EXPECT_EQ(reading_of("AS10HjokerKd\n♠K♥10"), "A♠ 10♥ joker K♦ / K♠ 10♥");
  EXPECT_EQ(reading_of("2112\n205"), "2 1 1 2 / 2 0 5");
  EXPECT_EQ(reading_of("2040\n3"), "2 0 4 0 / 3");
}

TEST(DealReader, KeepsCardsThatOnlyResembleLabelsOrSizes) {
  EXPECT_EQ(reading_of("A 2 3\nK 4 5"), "1 2 3 / 13 4 5");
  EXPECT_EQ(reading_of("1,2,3\n2,3,4"), "1 2 3 / 2 3 4");
  EXPECT_EQ(reading_of("2\n3 4"), "2 / 3 4");
  EXPECT_EQ(reading_of("Cat Fishing\n1 2\n3 4"), "1 2 / 3 4");
  EXPECT_EQ(reading_of("2,0,4,0\n1"), "2 0 4 0 / 1");
  EXPECT_EQ(reading_of("1 3\n5\n6 7 8"), "5 / 6 7 8");
}

TEST(DealReader, ReadsBackWhatItWrites) {
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    Deal deal;
    for (const Seat seat : kSeats) {
      deal[seat].resize(1 + random() % 4);
      for (Card& card : deal[seat]) {
        card.rank = static_cast<Rank>(random() % (kJoker + 1));
        if (card.rank != kJoker && round % 2 == 0) card.suit = static_cast<Suit>(random() % 5);
      }
    }
    ASSERT_EQ(read_written_deal(write_deal(deal)).deal, deal) << write_deal(deal);
    for (const char* sample : {"AXJ\nQK", "A10\n2K", "123\n456", "a t\nj q"}) {
      const std::string written = write_deal(deal, read_written_deal(sample).notation);
      ASSERT_EQ(read_written_deal(written).deal, deal) << written;
    }
  }
}

}  // namespace
}  // namespace catfish::deal_text
