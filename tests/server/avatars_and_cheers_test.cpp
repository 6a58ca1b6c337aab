#include <gtest/gtest.h>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

std::pair<v1::Coat, v1::Coat> avatars_for(const RawClient& client) {
  return {summary_for(client).first().coat(), summary_for(client).second().coat()};
}

TEST(Avatars, DifferWhateverThePlayersAskFor) {
  for (const auto& [hello, first, second] :
       {std::tuple{"", v1::COAT_GINGER, v1::COAT_GREY},
        std::tuple{"coat: 99", v1::COAT_GINGER, v1::COAT_GREY},
        std::tuple{"coat: COAT_GREY", v1::COAT_GREY, v1::COAT_GINGER},
        std::tuple{"coat: COAT_CREAM", v1::COAT_CREAM, v1::COAT_GREY}}) {
    SimulatedServer sim;
    const Pair pair(sim, "", Pair::Start::Waiting, "", hello);
    EXPECT_EQ(avatars_for(pair.ann), std::pair(first, second)) << hello;
  }
}

TEST(APickedAvatar, IsRefusedIfItIsUnknownOrTheOpponents) {
  SimulatedServer sim;
  NewPair pair(sim);
  EXPECT_EQ(pair.bo.send("pick_cat {}"), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(pair.bo.send("pick_cat { coat: 99 }"), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(pair.bo.send("pick_cat { coat: COAT_GINGER }"), Code::CODE_WRONG_STATE);
  EXPECT_EQ(avatars_for(pair.ann), std::pair(v1::COAT_GINGER, v1::COAT_GREY));
}

TEST(APickedAvatar, StaysAcrossAKillAndARematch) {
  SimulatedServer sim;
  NewPair pair(sim);
  pair.bo.send("pick_cat { coat: COAT_CALICO }");
  EXPECT_EQ(avatars_for(pair.ann), std::pair(v1::COAT_GINGER, v1::COAT_CALICO));
  kill_and_restart(sim);
  for (RawClient* player : {&pair.ann, &pair.bo}) player->come_back("coat: COAT_CREAM");
  pair.finish();
  pair.get_ready();
  EXPECT_EQ(avatars_for(pair.ann), std::pair(v1::COAT_CALICO, v1::COAT_GINGER));
}

TEST(APickedAvatar, HoldsForLaterSeats) {
  SimulatedServer sim;
  RawClient ann(sim, "Ann", "coat: COAT_GREY");
  EXPECT_EQ(ann.send("pick_cat { coat: COAT_CREAM }"), kAccepted);
  ann.send("create_match {}");
  EXPECT_EQ(summary_for(ann).first().coat(), v1::COAT_CREAM);
}

TEST(ACheer, GoesOnlyToThoseWhoHaveTheFeature) {
  SimulatedServer sim({.chat = false});
  NewPair pair(sim);
  RawClient old(sim, "Old", "");
  old.send("watch_match {}");
  EXPECT_EQ(pair.ann.send("say { reaction: REACTION_CHEER }"), kAccepted);
  EXPECT_EQ(pair.bo.last(Message::kSaid).said().say().reaction(), v1::REACTION_CHEER);
  EXPECT_EQ(old.count(Message::kSaid), 0);
}

}  // namespace
}  // namespace catfish::testing
