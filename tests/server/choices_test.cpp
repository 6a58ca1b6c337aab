#include <gtest/gtest.h>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

std::uint32_t rank_last_laid(const RawClient& client) {
  return client.last(Message::kCardPlayed).card_played().card().rank();
}

struct AMatchWithChoices : ::testing::Test {
  static std::string terms() {
    return std::string(kCleverRules) +
           " preset_deal { first: [{rank: 1}, {rank: 2}, {rank: 3}, {rank: 4}, {rank: 2}]"
           " second: [{rank: 3}] }";
  }

  SimulatedServer sim;
  NewPair pair{sim, terms()};
};

TEST_F(AMatchWithChoices, RefusesAChoiceOutsideThePickOrTheHand) {
  for (const std::uint32_t choice : {3U, 256U, UINT32_MAX})
    EXPECT_EQ(pair.ann.play(choice), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(pair.ann.play(2), kAccepted);
  EXPECT_EQ(rank_last_laid(pair.bo), 3);
  EXPECT_EQ(pair.bo.play(1), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(pair.bo.moves, 1);
}

TEST_F(AMatchWithChoices, SkipsAnEmptyHandAndLosesNoChoiceToAKill) {
  for (const auto& [player, choice] : {std::pair{&pair.ann, 2U},
                                       {&pair.bo, 0U},
                                       {&pair.ann, 1U},
                                       {&pair.ann, 2U},
                                       {&pair.ann, 0U},
                                       {&pair.ann, 0U}}) {
    kill_and_restart(sim);
    for (RawClient* one : {&pair.ann, &pair.bo}) ASSERT_TRUE(one->come_back(all_features()));
    ASSERT_EQ(player->play(choice), kAccepted);
  }
  EXPECT_THAT(pair.bo.view().result().choices(), ::testing::ElementsAre(2, 0, 1, 2));
  EXPECT_EQ(pair.bo.view().first_basket(0).rank(), 2);
  EXPECT_EQ(summary_for(pair.bo).second().basket(), 2);
  EXPECT_EQ(result_for(pair.bo), std::pair(v1::SEAT_UNSPECIFIED, v1::END_REASON_OUT_OF_CARDS));
}

TEST_F(AMatchWithChoices, ShowsOthersTheSameBytesWhateverElseWasOnOffer) {
  SimulatedServer another_sim;
  NewPair another(
      another_sim,
      std::string(kCleverRules) +
          " preset_deal { first: [{rank: 9}, {rank: 2}, {rank: 8}, {rank: 7}, {rank: 6}]"
          " second: [{rank: 3}] }");
  const auto seen_by_bo = [](Pair& players) {
    players.ann.play(1);
    players.bo.come_back(all_features());
    std::string bytes;
    for (const Message& message : players.bo.received) {
      if (!message.has_welcome()) bytes += message.DebugString();
    }
    return bytes;
  };
  EXPECT_EQ(seen_by_bo(pair), seen_by_bo(another));
}

TEST_F(AMatchWithChoices, HasItsFrontCardLaidByANudgeOrTheClock) {
  sim.wait(kNudgeAllowedAfter);
  pair.bo.send("nudge {}");
  EXPECT_EQ(rank_last_laid(pair.bo), 1);
  const NewPair timed(sim, terms() + " turn_seconds: 1");
  sim.wait(1s);
  EXPECT_EQ(rank_last_laid(timed.bo), 1);
}

}  // namespace
}  // namespace catfish::testing
