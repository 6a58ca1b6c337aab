// How a catch looks: the line, the cats, the lead, and "Find the match".

#include <gmock/gmock.h>

#include "client/gui/art/art.hpp"
#include "client/gui/sound/sounds.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// After four moves the row is 1 2 3 4, and our next card catches the 2.
struct BeforeACatch : ::testing::Test, ScreenFixture {
  static constexpr Card kMatch{2, Suit::Hearts};
  ScriptedMatch scripted{
      *this, {{{1}, {3}, {2}, {7}, {8}}, {kMatch, {4}, {9}, {10}, {11}}}, {}, Seat::First};

  bool shows(Avatar avatar, art::Mood mood) {
    return count_pictures(art::cat(avatar, mood).key) > 0;
  }

  void start_looking() {
    settings.find_the_match = true;
    scripted.enter(4);
    scripted.play();
    wait(1s);
    ASSERT_TRUE(is_looking());
  }
  bool is_looking() { return driver.has("row 1"); }
};

TEST_F(BeforeACatch, TheLineGoesFromTheRodToTheMatchAndPullsItIn) {
  scripted.match().summary.players.first->avatar = Avatar::Cream;
  scripted.enter(4);
  scripted.play();
  wait(350ms);
  const Rect cat = place_of(art::cat(Avatar::Cream, art::Mood::Fishing));
  EXPECT_FALSE(place_of(art::hook()).overlaps(place_of(art::card_face(kMatch))));
  wait(350ms);
  const Rect lying = place_of(art::card_face(kMatch));
  EXPECT_TRUE(place_of(art::hook()).overlaps(lying));
  EXPECT_TRUE(cat.contains(canvas.lines.at(0).first));
  EXPECT_TRUE(shows(Avatar::Grey, art::Mood::Dismayed));
  wait(400ms);
  const Rect pulled = place_of(art::card_face(kMatch));
  EXPECT_TRUE(place_of(art::hook()).overlaps(pulled));
  EXPECT_LT(pulled.centre().x - cat.right(), 100);
  EXPECT_GT(pulled.y, lying.bottom());
  wait(1s);
  EXPECT_EQ(count_pictures(art::hook().key), 0);
  EXPECT_TRUE(shows(Avatar::Cream, art::Mood::Happy));
}

TEST_F(BeforeACatch, TheFishSwimsTowardsTheLeaderInTheirColour) {
  scripted.match().summary.players.first->avatar = Avatar::Tiger;
  scripted.enter(4);
  const auto distance = [&] {
    const float fish = place_of(art::fish()).x;
    return std::abs(fish - place_of(art::cat(Avatar::Tiger, art::Mood::Waiting)).x);
  };
  const float level = distance();
  scripted.play();
  wait(2s);
  EXPECT_LT(distance(), level - 20);
  EXPECT_TRUE(std::ranges::any_of(canvas.fills, [](const auto& fill) {
    return fill.second == art::colour_of(Avatar::Tiger) && fill.first.width > 20;
  }));
}

TEST_F(BeforeACatch, TheLeadBarHasTheColoursThatThePageGivesTheCats) {
  scripted.match().summary.players.first->avatar = Avatar::Calico;
  scripted.match().summary.players.second->avatar = Avatar::Cream;
  scripted.enter(4);
  draw();
  for (const Avatar avatar : {Avatar::Calico, Avatar::Cream}) {
    EXPECT_TRUE(std::ranges::any_of(canvas.fills, [avatar](const auto& fill) {
      return fill.second == art::colour_of(avatar).faded(0.6F);
    }));
  }
}

TEST_F(BeforeACatch, TheCatThatIsKeptWaitingYawnsAndNodsOff) {
  scripted.enter(4);
  wait(10s);
  EXPECT_TRUE(shows(Avatar::Grey, art::Mood::Yawning));
  wait(10s);
  EXPECT_TRUE(shows(Avatar::Grey, art::Mood::Asleep));
  scripted.play();
  EXPECT_FALSE(shows(Avatar::Grey, art::Mood::Asleep));
}

TEST_F(BeforeACatch, AWrongCardIsAnsweredGentlyAndTheMatchIsReeledIn) {
  start_looking();
  scripted.play();
  wait(3s);
  EXPECT_THAT(words(), HasSubstr("Find the match!")) << "the opponent's reply doesn't end it";
  driver.click("row 3");
  driver.click("table");
  EXPECT_THAT(words(), HasSubstr("Look again"));
  EXPECT_THAT(sounds, Contains(sounds::not_that_one().key));
  driver.click("row 2");
  EXPECT_EQ(count_pictures(art::hook().key), 1);
  wait(3s);
  EXPECT_THAT(commands, IsEmpty());
}

TEST_F(BeforeACatch, TheKeysFindTheMatch) {
  start_looking();
  driver.press(Key::Right);
  driver.press(Key::Space);
  EXPECT_TRUE(is_looking());
  driver.press(Key::Right);
  driver.press(Key::Enter);
  EXPECT_FALSE(is_looking());
}

TEST_F(BeforeACatch, LookingGivesWayAfterAWhile) {
  start_looking();
  wait(12s);
  EXPECT_FALSE(is_looking());
}

TEST_F(BeforeACatch, LookingGivesWayWhenOurNextCardIsLaidForUs) {
  start_looking();
  scripted.play();
  scripted.play();
  EXPECT_FALSE(is_looking());
}

TEST_F(BeforeACatch, LookingGivesWayToTheTurnClock) {
  start_looking();
  scripted.match().turn_ends_at = now + 5s;
  scripted.play();
  EXPECT_TRUE(is_looking());
  wait(1100ms);
  EXPECT_FALSE(is_looking());
}

TEST_F(BeforeACatch, LookingGivesWayToAutoPlay) {
  start_looking();
  driver.click("Auto-play");
  EXPECT_FALSE(is_looking());
}

TEST(FindTheMatch, LeavesTheOpponentsCatchAlone) {
  ScreenFixture fixture;
  fixture.settings.find_the_match = true;
  ScriptedMatch scripted(fixture, {{{1}, {3}}, {{1}, {4}}}, {}, Seat::First);
  scripted.enter(1);
  scripted.play();
  fixture.wait(500ms);
  EXPECT_THAT(fixture.words(), Not(HasSubstr("Find")));
  EXPECT_EQ(fixture.count_pictures(art::hook().key), 1);
}

/// The moves of two seconds, against an opponent who answers within a frame.
std::uint32_t moves_made(bool by_auto_play) {
  ScreenFixture fixture;
  fixture.settings.auto_play_speed = kFastestAutoPlay;
  fixture.app.auto_play = by_auto_play;
  ScriptedMatch scripted(fixture, shuffled_deal({}, 12), {}, Seat::First);
  scripted.enter();
  for (int frame = 0; frame < 125; ++frame, fixture.wait(16ms)) {
    if (!by_auto_play && frame % 5 == 0) fixture.driver.click("table");  // Twelve a second.
    if (scripted.game().turn() == Seat::First && fixture.commands.empty()) continue;
    fixture.commands.clear();
    scripted.play();
  }
  if (by_auto_play) {
    EXPECT_LT(fixture.sounds.size(), 30) << "a sound for every move would be noise";
  }
  return scripted.game().moves();
}

TEST(AutoPlay, AtItsTopSpeedIsFasterThanClicking) {
  EXPECT_GT(moves_made(true), 2 * moves_made(false));
}

}  // namespace
}  // namespace catfish::gui
