#include <gtest/gtest.h>

#include <optional>

#include "common/deal_text/deal_reader.hpp"

namespace catfish::deal_text {
namespace {

using enum DealError::Kind;

std::optional<DealError> refusal_of(std::string_view typed) {
  try {
    read_written_deal(typed);
  } catch (const DealError& error) {
    return error;
  }
  return std::nullopt;
}

void expect_refusal(std::string_view typed, DealError::Kind kind, std::size_t line,
                    std::string_view text) {
  SCOPED_TRACE(typed.substr(0, 80));
  const auto error = refusal_of(typed);
  ASSERT_TRUE(error);
  EXPECT_EQ(error->kind(), kind) << error->what();
  EXPECT_EQ(error->line(), line) << error->what();
  EXPECT_EQ(error->text(), text);
}

void expect_readings(std::string_view typed, std::string_view one, std::string_view other) {
  SCOPED_TRACE(typed);
  const auto error = refusal_of(typed);
  ASSERT_TRUE(error);
  EXPECT_EQ(error->kind(), TwoReadings) << error->what();
  EXPECT_EQ(error->readings().one, one);
  EXPECT_EQ(error->readings().other, other);
  for (const auto reading : {one, other}) EXPECT_FALSE(refusal_of(std::string(reading) + "\n2 3"));
}

TEST(DealRefusal, GivesBothReadings) {
  expect_readings("12\n3 4", "1 2", "Q");
  expect_readings("14\n3 4", "1 4", "joker");
  expect_readings("3 4\nB: [10],", "1 0", "T");
  expect_readings("24105\n313", "2 4 1 0 5", "2 4 10 5");
  expect_readings("07\n313", "0 7", "7");
  expect_readings("2,0;4,0\n3,0;1,0", "2 0 4 0", "2 4");
  expect_readings("1、2 4 1\n2、3 1 3", "first: 1 2 4 1", "first: 2 4 1");
  expect_readings(",c1,c2,c3\n0,2,4,1\n1,3,1,3", "first: 0 2 4 1", "first: 2 4 1");
}

TEST(DealRefusal, NeverSkipsAMistypedCard) {
  expect_refusal("2 4 15\n3 1", NotACard, 1, "15");
  expect_refusal("Z 4 1\n3 1 3", NotACard, 1, "Z");
  expect_refusal("l 4 1\nI 1 3", NotACard, 1, "l");
  expect_refusal("1O 4 1\n1o 1 3", NotACard, 1, "1O");
  expect_refusal("2 4 1\r\n\r\n3 -1 3", NotACard, 3, "-1");
  expect_refusal("K8ZKA\n27K5J", NotACard, 1, "K8ZKA");
  expect_refusal("27K5J\nKQZ", NotACard, 2, "KQZ");
  expect_refusal("3\nK8Z\n27K", NotACard, 2, "K8Z");
  expect_refusal("AKQ 2 3\nJT9 4 5", NotACard, 1, "AKQ");
  expect_refusal("2 4 1:2 5\n3 1 3", NotACard, 1, "1:2");
  expect_refusal("2:4 1\n3 1 3", UnclearLabel, 1, "2");
  expect_refusal("2,4,#N/A,5\n3,1", NotACard, 1, "#N/A");
  expect_refusal("2 4.5 1\n3 1", NotACard, 1, "4.5");
  expect_refusal("2 4 (1) 5\n3 1", NotACard, 1, "(1)");
  expect_refusal("2 4 \x1B[m\n3 1", NotACard, 1, "\uFFFD[m");
}

TEST(DealRefusal, WantsExactlyTwoHands) {
  expect_refusal("", NoHands, 0, "");
  expect_refusal("Cat Fishing\n# 1 2", NoHands, 0, "");
  expect_refusal("Cat Fishing\n2 4 1", OneHand, 2, "2 4 1");
  expect_refusal("A:\nB: 2 4 1", EmptyHand, 1, "A:");
  expect_refusal("A: 2 4 1\nB: []", EmptyHand, 2, "B: []");
  expect_refusal("2 4 1\n3 1 3\n5 6", ExtraLine, 3, "5 6");
  expect_refusal("2 4 Z 1\n3 1 3\n5 6", ExtraLine, 3, "5 6");
  expect_refusal("2 4 1\n3 1 3\nthe end", ExtraLine, 3, "the end");
  expect_refusal("4\n2 4 1\n3 1 3", WrongSize, 1, "4");
  expect_refusal("3\n2 4 1\n3 1", WrongSize, 1, "3");
  expect_refusal("Exercise 3\n2 4 1", OneHand, 2, "2 4 1");
  expect_refusal("first,second\n2 4 1,3 1 3\n5 6,7 8", InColumns, 1, "first,second");
  expect_refusal("first,second\n2,3\n4,1", InColumns, 1, "first,second");
  expect_refusal("Ann\tBo\n2\t3\n4\t1\n1\t3", InColumns, 1, "Ann Bo");
}

TEST(DealRefusal, DoesNotGuessAtLabels) {
  expect_refusal("A 2 4 1\nB 3 1 3", UnclearLabel, 1, "A");
  expect_refusal("Ann,2,4,1\nJack,3,1,3", UnclearLabel, 2, "Jack");
  expect_refusal("Team 7 2 4\nTeam 8 3 1", UnclearLabel, 1, "7");
  expect_refusal("second: 2 4\nfirst: 3 1", SeatsSwapped, 1, "second");
  expect_refusal("B: 2 4\nA: 3 1", SeatsSwapped, 1, "B");
  expect_refusal("A: 2 4\nA: 3 1", SeatsSwapped, 2, "A");
  expect_refusal("后手\n2 4\n先手\n3 1", SeatsSwapped, 1, "后手");
}

TEST(DealRefusal, NeverDropsACardIntoALabelTitleOrComment) {
  expect_refusal("Ann2 4 1\nBo3 1 3", UnclearLabel, 1, "Ann2");
  expect_refusal("Ann 2 4 1\nBo3 1 3", UnclearLabel, 2, "Bo3");
  expect_refusal("AnnK 4\nBoQ 1", UnclearLabel, 1, "AnnK");
  expect_refusal("张三k 4 1\n李四红桃A 1 3", UnclearLabel, 1, "张三k");
  expect_refusal("Ann(2 4 1)\nBo(3 1 3)", UnclearLabel, 1, "Ann(2");
  expect_refusal("player2 4 1\nplayer3 1 3", UnclearLabel, 1, "player2");
  expect_refusal("handA 4 1\nhand2 1 3", UnclearLabel, 1, "handA");
  expect_refusal("P12 4 1\nP23 1 3", UnclearLabel, 1, "P12");
  expect_refusal("A:2 4\n3 1", UnclearLabel, 1, "A");
  expect_refusal("A:2 4\nK:3 1", UnclearLabel, 1, "A");
  expect_refusal("2:4 1\n3:1 3", UnclearLabel, 1, "2");
  expect_refusal("Ann 2:4 1\nBo:3 1 3", UnclearLabel, 1, "Ann 2");
  expect_refusal("Ann 2 4: 1\nBo: 3 1 3", UnclearLabel, 1, "Ann");
  expect_refusal("小哼2\n4 1\n3 1 3", ExtraLine, 3, "3 1 3");
  expect_refusal("AnnK\n4 1\nBoQ\n1 3", NotACard, 3, "BoQ");
  expect_refusal("1\nAnn 7\n1\nK", NotACard, 2, "Ann");
  expect_refusal("2 4#5 6\n3 1", UnclearComment, 1, "#5 6");
  expect_refusal("2,4,###,6\n3,1", UnclearComment, 1, "###,6");
  expect_refusal("First: 2\nSecond: 3\nTable: 4 5", ExtraLine, 3, "Table: 4 5");
}

TEST(DealRefusal, GivesTextThatStartsAsJsonOnlyToTheJsonParser) {
  const auto expect_whole = [](std::string_view typed, DealError::Kind kind) {
    expect_refusal(typed, kind, 1, typed);
  };
  expect_refusal(R"({"first":[1,1,2,1,2,4,1,2],"second":[3,3,4,4,3,3)", BrokenJson, 1,
                 R"({"first":[1,1,2,1,2,4,1,2],"second":[3,3...)");
  expect_whole(R"({"first":[1,2],"second":[3,4])", BrokenJson);
  expect_whole(R"({"first":[1 2],"second":[3,4]})", BrokenJson);
  expect_whole(R"({"first":[1],"second":[3]} 4)", BrokenJson);
  expect_whole(R"({"first":[2],"second":[3],"table":[4,5]})", OtherJson);
  expect_whole(R"({"a":[1,2],"b":[3,4]})", OtherJson);
  expect_whole(R"([{"first":[1,2],"second":[3,4]}])", OtherJson);
  expect_refusal(R"({"first":[1,15],"second":[3,4]})", NotACard, 1, "15");
  expect_refusal(R"({"first":[1,2],"second":[]})", EmptyHand, 1, "[]");
  expect_refusal("# mine\n{\n \"first\": [1, 2],\n \"second\": [3, 4", BrokenJson, 2, "{");
}

TEST(DealRefusal, NoticesAListThatIsCutOff) {
  expect_refusal("[[2,4,1],[3,1", LoneBracket, 1, "[3,1");
  expect_refusal("{'first': [2,4], 'second': [3,1", LoneBracket, 1, "'second': [3,1");
  expect_refusal("int a[] = {2,4};\nint b[] = {3,1", LoneBracket, 2, "int b[] = {3,1");
  expect_refusal("[2, 4, 1,\n[3, 1, 3]", LoneBracket, 1, "[2, 4, 1");
  expect_refusal("4, 1]\n[3, 1, 3]", LoneBracket, 1, "4, 1]");
}

TEST(DealRefusal, QuotesWhatWasTyped) {
  expect_refusal("2 4 1 <= mine\n3 1 3 <= yours", NotACard, 1, "<=");
  expect_refusal("2 4 1 => 3 cards\n3 1 3", NotACard, 1, "=>");
  expect_refusal("２　４　Ｚ\n3 1 3", NotACard, 1, "Ｚ");
  expect_refusal("2 4 1：我的\n3 1 3", NotACard, 1, "1：我的");
  expect_refusal("2 4 1\n3 1\n【５、６】", ExtraLine, 3, "【５、６】");
  expect_refusal("１２\n3 4", TwoReadings, 1, "１２");
}

TEST(DealRefusal, HoldsTheLimits) {
  const std::string half(kMaxCards / 2, '2');
  EXPECT_FALSE(refusal_of(half + '\n' + half));
  expect_refusal(half + "\n2" + half, TooManyCards, 2, half.substr(0, 40) + "...");
  expect_refusal(std::string(kMaxDealBytes + 1, ' '), TooLarge, 0, "");
}

TEST(DealRefusal, NamesTheLineTheTextAndWhatWasExpected) {
  EXPECT_STREQ(refusal_of("1 2\n3 Z 4")->what(),
               "line 2: \"Z\" is not a card; expected 0 to 13, A, J, Q, K, T, X or joker, "
               "or # before a comment");
}

}  // namespace
}  // namespace catfish::deal_text
