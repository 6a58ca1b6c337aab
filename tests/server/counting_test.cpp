#include "server/results/counting.hpp"

#include <gtest/gtest.h>

#include <map>

#include "common/game/game_kinds.hpp"

namespace catfish::server {
namespace {

Person on_device(const std::string& secret, const std::string& name,
                 v1::Role role = v1::ROLE_UNSPECIFIED) {
  return {0, name, public_id_of(secret, name), device_id_of(secret), role};
}

TEST(APublicId, DependsOnBothTheSecretAndTheName) {
  EXPECT_EQ(public_id_of("secret", "Ann").bytes().size(), 8);
  EXPECT_NE(public_id_of("secret", "Ann"), public_id_of("other", "Ann"));
  EXPECT_NE(public_id_of("secret", "Ann"), public_id_of("secret", "Bo"));
  EXPECT_NE(public_id_of("secretA", "nn"), public_id_of("secret", "Ann"));
  EXPECT_TRUE(public_id_of("", "Ann").empty());
}

TEST(ATag, IsGivenOnlyWhereANameIsSharedAndGrowsUntilItDiffers) {
  const PersonKey ann{"Ann", "\x7f\x3a\x11zzzzz"};
  std::map<PersonKey, int> people = {{ann, 0}, {PersonKey("Al", "12345678"), 0}, {{"Bo", {}}, 0}};
  EXPECT_EQ(tag_among(people, ann), "");
  people[{"Ann", {}}] = 0;
  EXPECT_EQ(tag_among(people, ann), "7F3A");
  EXPECT_EQ(tag_among(people, {"Ann", {}}), "");
  const PersonKey lookalike{"Ann", "\x7f\x3a\x12zzzzz"};
  EXPECT_EQ(tag_among(people, lookalike), "7F3A12");
  people[lookalike] = 0;
  EXPECT_EQ(tag_among(people, ann), "7F3A11");
}

TEST(EveryGameThatIsOffered, CanCount) {
  for (const GameKindInfo& game : kGameKinds) EXPECT_EQ(why_rules_never_count(game.rules), "");
}

TEST(Rivals, AreNeitherCatsNorOnePerson) {
  const Person ann = on_device("a", "Ann");
  EXPECT_TRUE(are_rivals(ann, on_device("b", "Ann")));
  EXPECT_TRUE(are_rivals(ann, on_device("", "Ann")));
  EXPECT_TRUE(are_rivals(on_device("", "Ann"), on_device("", "Bo")));
  EXPECT_TRUE(are_rivals(on_device("a", "1", v1::ROLE_BOT), on_device("a", "2", v1::ROLE_BOT)));
  EXPECT_FALSE(are_rivals(on_device("a", "1", v1::ROLE_BOT), on_device("a", "1", v1::ROLE_BOT)));
  EXPECT_FALSE(are_rivals(ann, on_device("a", "Bo", v1::ROLE_BOT)));
  EXPECT_FALSE(are_rivals(ann, on_device("a", "Bo")));
  EXPECT_FALSE(are_rivals(on_device("", "Ann"), on_device("", "Ann")));
  EXPECT_FALSE(are_rivals(ann, on_device("", "Tabby", v1::ROLE_CAT)));
}

}  // namespace
}  // namespace catfish::server
