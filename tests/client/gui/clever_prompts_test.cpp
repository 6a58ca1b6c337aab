// The prompts that teach the first game of Clever.

#include <gmock/gmock.h>

#include "client/gui/art/art.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"
#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct TheFirstGame : ::testing::Test, ScreenFixture {
  TheFirstGame() { settings.teach_clever = true; }

  void lay(std::uint32_t choice = 0) {
    scripted.play(choice);
    wait(3s);
  }

  void play_a_round(std::uint32_t choice = 0) {
    lay(choice);
    lay();
  }

  std::vector<std::string> ringed_cards() {
    draw();
    std::vector<std::string> keys;
    for (const FakeCanvas::Mark& picture : canvas.pictures) {
      const std::pair ring(picture.rect.inset(-7), theme::kBerry);
      const auto is_its_ring = [&](const std::pair<Rect, Colour>& fill) {
        return fill.second == ring.second && fill.first.inset(-1).contains(ring.first) &&
               ring.first.inset(-1).contains(fill.first);
      };
      if (std::ranges::any_of(canvas.fills, is_its_ring)) keys.push_back(picture.what);
    }
    return keys;
  }

  ScriptedMatch scripted{*this, teaching_deal(), info_of(GameKind::Clever).rules, Seat::First};
};

TEST_F(TheFirstGame, TeachesInFourPromptsThatAdvanceByPlaying) {
  scripted.deal();
  EXPECT_FALSE(driver.has("Skip"));
  wait(2s);
  EXPECT_THAT(words(), HasSubstr("Choose any of your first three cards"));
  EXPECT_THAT(ringed_cards(), IsEmpty());
  lay();
  EXPECT_FALSE(driver.has("Skip"));
  lay();
  EXPECT_THAT(words(), HasSubstr("This card matches one in the row"));
  EXPECT_THAT(ringed_cards(), ElementsAre(art::card_face({1}).key, art::card_face({1}).key));
  driver.click("card 3");
  EXPECT_EQ(sent<client::command::Play>().at(0).choice, 2);
  lay(2);
  EXPECT_THAT(words(), HasSubstr("Your catch goes into your basket"));
  lay();
  EXPECT_THAT(words(), HasSubstr("Your catch goes into your basket"));
  play_a_round();
  EXPECT_THAT(words(), HasSubstr("Nothing to catch?"));
  EXPECT_TRUE(settings.teach_clever);
  play_a_round();
  EXPECT_FALSE(driver.has("Skip") || settings.teach_clever);
}

TEST_F(TheFirstGame, CanBeSkippedAndAskedForAgain) {
  scripted.enter();
  driver.click("Skip");
  EXPECT_FALSE(driver.has("Skip") || settings.teach_clever);
  EXPECT_THAT(commands, IsEmpty());
  for (const char* id : {"How to play", "Teach me as I play", "Got it"}) driver.click(id);
  EXPECT_THAT(words(), HasSubstr("Choose any of your first three cards"));
}

TEST_F(TheFirstGame, IsOverAtItsEndOnlyIfAPromptWasFollowed) {
  for (const bool has_played : {false, true}) {
    ScriptedMatch match(*this, teaching_deal(), info_of(GameKind::Clever).rules, Seat::First);
    match.enter();
    if (has_played) match.play();
    match.end({Seat::First, EndReason::Resigned}, fair::Verdict::Verified);
    wait(5s);
    EXPECT_FALSE(driver.has("Skip"));
    EXPECT_EQ(settings.teach_clever, !has_played);
  }
}

TEST_F(TheFirstGame, GoesOnWhereItWasAfterALostLink) {
  scripted.enter();
  play_a_round();
  scripted.report({client::event::Entered{scripted.match()}});
  EXPECT_THAT(words(), HasSubstr("This card matches one in the row"));
}

TEST_F(TheFirstGame, GivesWayToANoticeAndToAutoPlay) {
  scripted.match().actions.insert(client::Action::AnswerPause);
  scripted.enter();
  wait(1s);
  EXPECT_TRUE(driver.has("Agree") && !driver.has("Skip"));
  scripted.match().actions.erase(client::Action::AnswerPause);
  scripted.report();
  EXPECT_TRUE(driver.has("Skip"));
  driver.click("Auto-play");
  play_a_round();
  EXPECT_FALSE(driver.has("Skip"));
  driver.click("Auto-play");
  EXPECT_THAT(words(), HasSubstr("Choose any of your first three cards"));
}

TEST_F(TheFirstGame, IsNotOneThatIsWatchedOrHasOtherChoices) {
  ScriptedMatch(*this, teaching_deal(), info_of(GameKind::Clever).rules, std::nullopt).enter();
  EXPECT_FALSE(driver.has("Skip"));
  for (const Rules& rules : {Rules{}, Rules{.baskets = true, .pick = 2}}) {
    ScriptedMatch(*this, teaching_deal(), rules, Seat::First).enter();
    EXPECT_FALSE(driver.has("Skip"));
  }
}

TEST_F(TheFirstGame, TeachesTwoPlayersAtOneComputer) {
  show(screen::TwoPlayers{{.top_rank = 2, .baskets = true, .pick = 3}});
  wait(2s);
  EXPECT_THAT(words(), HasSubstr("Choose any of your first three cards"));
  // With two ranks, the third card at the latest catches.
  std::string all;
  for (int move = 0; move < 3; ++move) {
    driver.press(Key::Space);
    wait(3s);
    all += words();
  }
  EXPECT_THAT(all, HasSubstr("This card matches one in the row"));
  EXPECT_THAT(all, HasSubstr("Your catch goes into your basket"));
}

using ANewcomer = WindowFixture;

TEST_F(ANewcomer, IsTaughtAgainstTheCatAndSkippingIsRemembered) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Play the cat");
  ASSERT_TRUE(comes_to_show(ann, "Ready The cat"));
  ann.click("I'm ready");
  ASSERT_TRUE(comes_to_show(ann, "Choose any of your first three cards"));
  ann.click("Skip");
  wait(1s);
  EXPECT_FALSE(disks["Ann"].settings.value().teach_clever);
}

}  // namespace
}  // namespace catfish::gui
