// Two people at one computer. The deal is random, so these hold for every deal.

#include <gmock/gmock.h>

#include "client/gui/art/art.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct AtOneComputer : ::testing::Test, ScreenFixture {
  AtOneComputer() {
    show(screen::TwoPlayers{{.top_rank = 2, .baskets = true, .pick = 2}});
    wait(2s);
  }

  bool is_at_the_table() { return count_pictures(art::basket().key) == 2; }
};

TEST_F(AtOneComputer, EachSideChoosesInTurnByMouseOrKeys) {
  EXPECT_THAT(words(), HasSubstr("Player 1's turn"));
  const Rect first = driver.place_of("card 2");
  const auto card_at = [&](Point at) {
    draw();
    const auto found =
        std::ranges::find_if(canvas.pictures.rbegin(), canvas.pictures.rend(),
                             [&](const FakeCanvas::Mark& mark) { return mark.rect.contains(at); });
    return found->what;
  };
  const std::string chosen = card_at(first.centre());
  driver.click("card 2");
  wait(2s);
  EXPECT_EQ(card_at(driver.place_of("table").centre()), chosen);
  EXPECT_THAT(words(), HasSubstr("Player 2's turn"));
  const Rect second = driver.place_of("card 2");
  EXPECT_LT(second.bottom(), first.y);
  const std::string reply = card_at(second.centre());
  driver.type("2");
  driver.press(Key::Enter);
  wait(400ms);
  EXPECT_EQ(card_at(driver.place_of("table").centre() + Point{70, 0}), reply);
  EXPECT_THAT(commands, IsEmpty());
}

TEST_F(AtOneComputer, ARematchSwapsTheSeatsAndKeepsTheScore) {
  for (int press = 0; press < 60; ++press, wait(400ms)) driver.press(Key::Enter);
  const std::string result = words();
  ASSERT_THAT(result, HasSubstr("8 moves"));
  const bool is_draw = result.find("A draw") != std::string::npos;
  const bool near_won = result.find("Player 1 wins") != std::string::npos;
  EXPECT_THAT(result, HasSubstr(is_draw    ? "0 Player 1 0 Player 2"
                                : near_won ? "1 Player 1 0 Player 2"
                                           : "0 Player 1 1 Player 2"));
  wait(2s);
  driver.click("Rematch");
  wait(2s);
  EXPECT_THAT(words(), HasSubstr("Player 2's turn"));
  if (is_draw) return;
  const auto win = std::ranges::find(canvas.texts, "1 win", &FakeCanvas::Mark::what);
  ASSERT_NE(win, canvas.texts.end());
  EXPECT_EQ(win->rect.y > canvas.bounds().centre().y, near_won);
}

TEST_F(AtOneComputer, LeavingMidGameAsksFirst) {
  driver.press(Key::Space);
  driver.press(Key::Escape);
  driver.press(Key::Enter);
  driver.click("Keep playing");
  EXPECT_TRUE(is_at_the_table());
  driver.click("Leave");
  EXPECT_THAT(words(), HasSubstr("Leave this game?"));
  driver.click("Leave");
  EXPECT_FALSE(is_at_the_table());
}

}  // namespace
}  // namespace catfish::gui
