#include "server/core/counting.hpp"

#include <gtest/gtest.h>

#include <map>

#include "common/game/game_kinds.hpp"

namespace catfish::server {
namespace {

Identity on_device(const std::string& secret, const std::string& name,
                   v1::Role role = v1::ROLE_UNSPECIFIED) {
  return {{name, person_id(secret, name)}, device_id(secret), role};
}

bool counts_between_rivals(const fair::Record& record) {
  return match_counts(record, {on_device("a", "Ann"), on_device("b", "Bo")});
}

TEST(APersonsId, DependsOnBothTheSecretAndTheName) {
  EXPECT_EQ(person_id("secret", "Ann").size(), 8);
  EXPECT_NE(person_id("secret", "Ann"), person_id("other", "Ann"));
  EXPECT_NE(person_id("secret", "Ann"), person_id("secret", "Bo"));
  EXPECT_NE(person_id("secretA", "nn"), person_id("secret", "Ann"));
  EXPECT_EQ(person_id("", "Ann"), "");
}

TEST(ATag, IsGivenOnlyWhereANameIsSharedAndGrowsUntilItDiffers) {
  const Person ann{"Ann", "\x7f\x3a\x11zzzzz"};
  std::map<Person, int> people = {{ann, 0}, {{"Al", "12345678"}, 0}, {{"Bo", ""}, 0}};
  EXPECT_EQ(tag_among(people, ann), "");
  people[{"Ann", ""}] = 0;
  EXPECT_EQ(tag_among(people, ann), "7F3A");
  EXPECT_EQ(tag_among(people, {"Ann", ""}), "");
  const Person lookalike{"Ann", "\x7f\x3a\x12zzzzz"};
  EXPECT_EQ(tag_among(people, lookalike), "7F3A12");
  people[lookalike] = 0;
  EXPECT_EQ(tag_among(people, ann), "7F3A11");
}

TEST(AMatch, CountsInEveryGameThatIsOffered) {
  for (const GameKindInfo& game : kGameKinds) {
    EXPECT_TRUE(counts_between_rivals({.rules = game.rules, .moves = 23})) << game.name;
  }
}

TEST(AMatch, DoesNotCountIfItIsPresetCalledOffShortOrTiny) {
  EXPECT_TRUE(counts_between_rivals({.rules = {.top_rank = 4, .move_limit = 20}, .moves = 10}));
  EXPECT_FALSE(counts_between_rivals({.moves = 9}));
  EXPECT_FALSE(counts_between_rivals({.preset = true, .moves = 50}));
  EXPECT_FALSE(counts_between_rivals({.moves = 50, .outcome = {{}, EndReason::CalledOff}}));
  EXPECT_FALSE(counts_between_rivals({.rules = {.move_limit = 19}, .moves = 19}));
  EXPECT_FALSE(counts_between_rivals({.rules = {.top_rank = 3}, .moves = 50}));
}

TEST(Rivals, AreNeitherCatsNorOnePerson) {
  const Identity ann = on_device("a", "Ann");
  EXPECT_TRUE(are_rivals(ann, on_device("b", "Ann")));
  EXPECT_TRUE(are_rivals(ann, on_device("", "Ann")));
  EXPECT_TRUE(are_rivals(on_device("", "Ann"), on_device("", "Bo")));
  EXPECT_TRUE(are_rivals(on_device("a", "1", v1::ROLE_BOT), on_device("a", "2", v1::ROLE_BOT)));
  EXPECT_FALSE(are_rivals(on_device("a", "1", v1::ROLE_BOT), on_device("a", "1", v1::ROLE_BOT)));
  EXPECT_FALSE(are_rivals(ann, on_device("a", "Bo", v1::ROLE_BOT)));
  EXPECT_FALSE(are_rivals(ann, on_device("a", "Bo")));
  EXPECT_FALSE(are_rivals(on_device("", "Ann"), on_device("", "Ann")));
  EXPECT_FALSE(are_rivals(ann, on_device("", "Tabby", v1::ROLE_CAT)));
  EXPECT_FALSE(match_counts({.moves = 50}, {ann, ann}));
}

}  // namespace
}  // namespace catfish::server
