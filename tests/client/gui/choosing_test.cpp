// Games with baskets and choices, at the table.

#include <gmock/gmock.h>

#include "client/gui/art/art.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// After two moves the row is 1 2, and we hold 7 8 1 9 10.
struct WithAChoice : ::testing::Test, ScreenFixture {
  ScriptedMatch scripted{*this,
                         {{{1}, {7}, {8}, {1}, {9}, {10}}, {{2}, {3}, {4}, {5}, {6}, {11}}},
                         {.baskets = true, .pick = 3},
                         Seat::First};

  std::vector<std::uint32_t> laid() const {
    std::vector<std::uint32_t> choices;
    for (const auto& play : sent<client::command::Play>()) choices.push_back(play.choice);
    return choices;
  }
};

TEST_F(WithAChoice, PointingShowsTheCatchAndSendsNothing) {
  scripted.enter(2);
  const float lying = place_of(art::card_face({2})).y;
  driver.point_at("card 3");
  EXPECT_THAT(words(), HasSubstr("catches 3"));
  EXPECT_LT(place_of(art::card_face({2})).y, lying);
  driver.point_at("card 2");
  EXPECT_THAT(words(), HasSubstr("no catch"));
  EXPECT_EQ(place_of(art::card_face({2})).y, lying);
  EXPECT_THAT(commands, IsEmpty());
}

TEST_F(WithAChoice, AClickLaysThatCardOnceAndAMissLaysNone) {
  scripted.enter(2);
  driver.click("table");
  driver.click("card 3");
  driver.click("card 2");
  EXPECT_THAT(laid(), ElementsAre(2));
}

TEST_F(WithAChoice, OnlyAClickOnThePreviewedCardLaysIt) {
  scripted.match().actions.insert(client::Action::AnswerPause);
  scripted.enter(2);
  driver.type("3");
  const Rect hand = driver.place_of("card 3");
  for (const Point miss :
       {driver.place_of("notice").centre(), hand.centre() + Point{hand.width, 0}}) {
    driver.click_at(miss);
  }
  driver.click("card 2");
  EXPECT_THAT(laid(), IsEmpty());
  driver.click("card 2");
  EXPECT_THAT(laid(), ElementsAre(1));
}

TEST_F(WithAChoice, TheTurnClockStaysBesideAPreviewARequestAndACatch) {
  settings.find_the_match = true;
  scripted.enter(2);
  scripted.match().turn_ends_at = now + 9s;
  scripted.match().actions = {client::Action::AnswerPause};
  scripted.report();
  driver.type("3");
  EXPECT_THAT(words(), HasSubstr("Your turn"));
  scripted.play(2);
  for (const Time end = now + 900ms; now < end; wait(100ms)) EXPECT_THAT(words(), HasSubstr("9 s"));
}

TEST(ASpectator, SeesTheBasketsAsTheLargeNumbers) {
  ScreenFixture fixture;
  ScriptedMatch(fixture, {{{1}, {1}, {5}, {7}}, {{2}, {4}, {6}, {8}}}, {.baskets = true},
                std::nullopt)
      .enter(4);
  fixture.draw();
  std::vector<std::string> large;
  for (const FakeCanvas::Mark& text : fixture.canvas.texts) {
    if (text.rect.height > 50) large.push_back(text.what);
  }
  EXPECT_THAT(large, ElementsAre("3", "0"));
}

TEST_F(WithAChoice, KeysChooseAndSpaceLays) {
  scripted.enter(2);
  driver.type("24");
  EXPECT_THAT(laid(), IsEmpty());
  const auto lay_and_wait = [&](Key key) {
    driver.press(key);
    scripted.play(laid().back());
    scripted.play();
    wait(4s);
  };
  lay_and_wait(Key::Space);
  for (const Key key : {Key::Right, Key::Right, Key::Left, Key::Left}) driver.press(key);
  lay_and_wait(Key::Enter);
  lay_and_wait(Key::Space);
  driver.tab_to("front card");
  driver.type("23");  // Only two cards are left.
  driver.press(Key::Space);
  EXPECT_THAT(laid(), ElementsAre(1, 2, 0, 1));
}

TEST_F(WithAChoice, NothingIsChosenFromAHandThatIsOutOfDate) {
  scripted.enter(2);
  scripted.play(2);
  scripted.play();
  driver.click("card 2");
  driver.type("3");
  driver.press(Key::Space);
  wait(4s);
  EXPECT_THAT(laid(), IsEmpty());
  driver.press(Key::Space);
  EXPECT_THAT(laid(), ElementsAre(0));
}

TEST_F(WithAChoice, AnEarlyClickOnlyChooses) {
  scripted.enter(1);
  driver.click("card 2");
  scripted.play();
  wait(1s);
  EXPECT_THAT(laid(), IsEmpty());
  driver.press(Key::Space);
  EXPECT_THAT(laid(), ElementsAre(1));
}

TEST_F(WithAChoice, HoldingSpaceFinishesTheGameEvenWithFindTheMatch) {
  settings.find_the_match = true;
  scripted.enter();
  driver.give(input::KeyDown{Key::Space});
  for (const Time end = now + 10s; !scripted.game().outcome(); wait(50ms)) {
    ASSERT_LT(now, end);
    if (scripted.game().turn() == Seat::Second || 2 * laid().size() > scripted.game().moves()) {
      scripted.play();
    }
  }
  EXPECT_THAT(laid(), ElementsAre(0, 0, 0, 0, 0, 0));
}

TEST_F(WithAChoice, OfferedCardsAreFaceUpInAHandThatIsFaceDown) {
  settings.hand_face_down = true;
  scripted.enter(2);
  EXPECT_EQ(count_pictures(art::card_face({8}).key), 1);
  EXPECT_EQ(count_pictures(art::card_back().key), 2 + 5);
}

TEST_F(WithAChoice, BasketsFillAndDecideTheLeadAndTheWords) {
  scripted.enter(2);
  const float level = place_of(art::fish()).x;
  scripted.play(2);
  wait(2s);
  const Rect basket = place_of(art::basket());
  EXPECT_EQ(count_pictures(art::basket().key), 2);
  EXPECT_LT(place_of(art::fish()).x, level) << "our hand is the smaller, but our basket leads";
  EXPECT_EQ(std::ranges::count_if(canvas.pictures,
                                  [&](const FakeCanvas::Mark& mark) {
                                    return mark.what.starts_with("card ") &&
                                           mark.rect.width < basket.width / 3;
                                  }),
            2);
  while (!scripted.game().outcome()) scripted.play();
  scripted.end(*scripted.game().outcome(), fair::Verdict::Preset);
  wait(5s);
  EXPECT_THAT(words(), HasSubstr("You win! The baskets hold 3 and 0 · 12 moves"));
}

TEST(ALastCard, IsTenseOnlyWhileItCanTurnTheBaskets) {
  const auto words_at_the_end = [](Cards first, Cards second) {
    ScreenFixture fixture;
    ScriptedMatch(fixture, {std::move(first), std::move(second)}, {.baskets = true}, Seat::First)
        .enter(6);
    return fixture.words();
  };
  EXPECT_THAT(words_at_the_end({{1}, {3}, {5}, {7}}, {{2}, {4}, {6}, {8}}), HasSubstr("last card"));
  EXPECT_THAT(words_at_the_end({{1}, {3}, {5}, {7}}, {{2}, {4}, {1}, {8}}),
              Not(HasSubstr("last card")));
}

}  // namespace
}  // namespace catfish::gui
