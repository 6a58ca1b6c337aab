#include "server/lobby/board_choice.hpp"

#include <gtest/gtest.h>

namespace catfish::server {
namespace {

using namespace std::chrono_literals;

class TheBoardsChoice : public ::testing::Test {
 protected:
  void add(MatchId id, double lead = 0) {
    ids.insert(id);
    activities[id] = {RoomId{id}, lead, now};
  }

  void remove(MatchId id) {
    ids.erase(id);
    activities.erase(id);
  }

  /// Every match makes a move each second, unless it has stalled.
  void pass(Duration length) {
    for (const Time end = now + length; now < end;) {
      now += 1s;
      looks = 0;
      board.update(
          ids,
          [this](MatchId id) -> std::optional<MatchActivity> {
            ++looks;
            const auto found = activities.find(id);
            if (found == activities.end()) return std::nullopt;
            if (!stalled.contains(id)) found->second.moved_at = now;
            return found->second;
          },
          now);
    }
  }

  Time now{1h};
  std::set<MatchId> ids;
  std::set<MatchId> stalled;
  std::map<MatchId, MatchActivity> activities;
  int looks = 0;
  BoardChoice board;
};

TEST_F(TheBoardsChoice, FeaturesTheClosestAndThenEveryPairInTurn) {
  add(1, 0.5);
  add(2, 0.1);
  add(3, 0.9);
  pass(1s);
  for (const MatchId id : {2U, 1U, 3U, 2U}) {
    EXPECT_EQ(board.featured(), id);
    pass(kFeaturedFor - 1s);
    EXPECT_EQ(board.featured(), id);
    pass(1s);
  }
}

TEST_F(TheBoardsChoice, LeavesAStalledMatchOnlyForOneThatMoves) {
  add(1);
  stalled = {1};
  pass(1min);
  EXPECT_EQ(board.featured(), 1);
  add(2, 0.5);
  pass(1s);
  EXPECT_EQ(board.featured(), 2);
  stalled = {2};
  pass(kStalledAfter);
  EXPECT_EQ(board.featured(), 1);
}

TEST_F(TheBoardsChoice, GoesToAnotherPairRatherThanToARematch) {
  add(1);
  add(2, 0.8);
  pass(1s);
  remove(1);
  add(3);
  activities[3].pair = RoomId{1};
  pass(1s);
  EXPECT_EQ(board.featured(), 2);
  remove(2);
  remove(3);
  pass(1s);
  EXPECT_EQ(board.featured(), 0);
  EXPECT_TRUE(board.shown().empty());
}

TEST_F(TheBoardsChoice, ShowsEveryMatchInTurnWhenThereAreMoreThanFit) {
  for (MatchId id = 1; id <= 40; ++id) add(id);
  std::set<MatchId> seen;
  for (int turn = 0; turn < 3; ++turn) {
    pass(1s);
    const std::vector<MatchId> shown = board.shown();
    ASSERT_EQ(shown.size(), kMatchesOnBoard);
    EXPECT_EQ(std::ranges::count(shown, board.featured()), 1);
    seen.insert(shown.begin(), shown.end());
    pass(kBoardRotatesEvery - 1s);
    // Only the match that was kept on for being featured may go before its time.
    const auto has_gone = [&](MatchId id) { return std::ranges::count(board.shown(), id) == 0; };
    EXPECT_LE(std::ranges::count_if(shown, has_gone), 1);
  }
  EXPECT_EQ(seen, ids);
}

TEST_F(TheBoardsChoice, FindsAMatchAmongTenThousandLockedOnesAFewAtATime) {
  for (MatchId id = 1; id < 10'000; ++id) ids.insert(id);
  add(10'000);
  for (int second = 0; second < 80; ++second) {
    pass(1s);
    ASSERT_LE(looks, 150);
  }
  EXPECT_EQ(board.shown(), std::vector<MatchId>{10'000});
}

}  // namespace
}  // namespace catfish::server
