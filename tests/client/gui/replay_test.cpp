#include <gmock/gmock.h>

#include "client/gui/art/art.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

struct AReplay : ::testing::Test, ScreenFixture {
  /// Whether the review of game_with_a_blunder() finds the first seat's blunder.
  bool finds_the_blunder() {
    while (words().find("The tiger is thinking") != std::string::npos) advance();
    return words().find("Costliest move: 5") != std::string::npos;
  }
};

TEST_F(AReplay, StepsPlaysAndJumps) {
  Game game(textbook_deal(), {});
  game.play_to_end();
  show(screen::Replay{record_of(game)});
  const auto expect_move = [&](const char* move) {
    wait(2s);
    EXPECT_THAT(words(), HasSubstr(std::string("Move ") + move + " of 49"));
  };
  EXPECT_EQ(count_pictures(art::card_back().key), 0);
  for (const Key key : {Key::Right, Key::Right, Key::Right, Key::Left}) driver.press(key);
  expect_move("2");
  driver.click("moves");
  expect_move("25");
  driver.click("Biggest catch");
  expect_move("44");
  driver.click("speed 3");
  driver.press(Key::Space);
  wait(15s);
  EXPECT_THAT(words(), HasSubstr("Tabby wins"));
  EXPECT_TRUE(is_idle());
}

TEST_F(AReplay, PointsOutTheCostliestMoveAndJumpsThere) {
  show(screen::Replay{record_of(game_with_a_blunder()), Seat::First});
  // No answer is taken before the first advance, so the screen has not waited for one.
  EXPECT_THAT(words(), HasSubstr("The tiger is thinking"));
  while (!is_idle()) advance();
  EXPECT_THAT(words(), HasSubstr("Costliest move: 5"));
  driver.click("costliest move");
  EXPECT_THAT(words(), HasSubstr("小哼 laid A♥. The tiger would have laid K♥."));
  EXPECT_THAT(words(), HasSubstr("Move 4 of 6"));
  EXPECT_EQ(count_pictures(art::basket().key), 2);
}

TEST_F(AReplay, OfAResultWithNoSeatOfOursReviewsBothPlayersThoughOneHasOurName) {
  settings.name = "Tabby";
  const Game game = game_with_a_blunder();
  ScriptedMatch scripted(*this, game.deal(), game.rules(), std::nullopt);
  scripted.enter(game.moves());
  scripted.end(*game.outcome(), fair::Verdict::Preset);
  wait(3s);
  driver.click("Replay");
  EXPECT_TRUE(finds_the_blunder());
}

TEST_F(AReplay, OfASavedRecordReviewsThePlayerWhoHasOurName) {
  app.records.emplace().push_back({"match.json", record_of(game_with_a_blunder())});
  for (const std::string name : {"小哼", "Tabby", "Nobody"}) {
    settings.name = name;
    show(screen::Replays{});
    driver.click("match.json");
    EXPECT_EQ(finds_the_blunder(), name != "Tabby") << name;
  }
}

TEST_F(AReplay, LaysTheCardsThatWereChosen) {
  Game game(game_with_a_blunder().deal(), game_with_a_blunder().rules());
  game.play(1);
  show(screen::Replay{record_of(game)});
  const Picture chosen = art::card_face({3, Suit::Hearts});
  driver.press(Key::Right);
  wait(1s);
  EXPECT_NEAR(place_of(chosen).centre().x, canvas.bounds().centre().x, 1);
}

}  // namespace
}  // namespace catfish::gui
