#include <gmock/gmock.h>

#include "tests/client/gui/support/examples.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using namespace client::command;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct AMenu : ::testing::Test, ScreenFixture {};

TEST_F(AMenu, AClickOnAServerWithOneOpenMatchAsksForThatSeat) {
  arrange("home");
  EXPECT_THAT(words(), HasSubstr("Join Tabby's pond"));
  driver.click("server 192.168.1.20:24125");
  driver.click("server 192.168.1.31:24126");
  driver.click("continue seat");
  driver.tab_to("servers bar");
  driver.press(Key::PageDown);
  EXPECT_THAT(words(), HasSubstr("Update your game"));
  EXPECT_THAT(given<command::Connect>(),
              ElementsAre(command::Connect{{"192.168.1.20"}, 5, false, "a"},
                          command::Connect{{"192.168.1.31", 24126}, std::nullopt, false, "b"}));
  EXPECT_EQ(given<command::ResumeSeat>().at(0).seat.name, "小哼");
}

TEST_F(AMenu, TheHistoryCountsDamagedMatchesAndPagesPastThem) {
  show(screen::History{});
  const client::State state = app.session;
  update(state, {client::event::HistoryListed{.more = true, .damaged = 200, .next_before_id = 7}});
  EXPECT_THAT(words(), HasSubstr("Damaged matches left out: 200"));
  driver.click("more matches");
  EXPECT_EQ(sent<v1::ListHistory>().back().before_id(), 7);
  update(state, {client::event::HistoryListed{.damaged = 1}});
  EXPECT_THAT(words(), HasSubstr("Damaged matches left out: 201"));
}

TEST_F(AMenu, AnEmptyListOffersTypingAndRemembersTheAddress) {
  arrange("home-empty");
  EXPECT_THAT(words(), HasSubstr("type the address"));
  driver.tab_to("address");
  driver.type("１９２。１６８。１");
  driver.press(Key::Enter);
  EXPECT_THAT(words(), HasSubstr("That is not an address"));
  driver.type("。７");
  driver.press(Key::Enter);
  driver.click("192.168.1.7");
  EXPECT_THAT(given<command::Connect>(), ::testing::Each(command::Connect{{"192.168.1.7"}}));
  EXPECT_EQ(given<command::Connect>().size(), 2);
  EXPECT_THAT(settings.recent_addresses, ElementsAre("192.168.1.7"));
}

TEST_F(AMenu, WithNoChineseFontNamesTheOneToInstall) {
  app.has_chinese_font = false;
  arrange("home-empty");
  EXPECT_THAT(words(), HasSubstr("install fonts-wqy-microhei"));
  EXPECT_FALSE(driver.has("language 1"));
}

TEST_F(AMenu, AFieldHasACursorASelectionAndAClipboard) {
  arrange("home-empty");
  driver.tab_to("name");
  driver.press(Key::Home);
  driver.press(Key::Right, true);
  driver.press(Key::Cut);
  driver.press(Key::End);
  driver.press(Key::Paste);
  EXPECT_EQ(settings.name, "哼小");
  driver.press(Key::Left);
  driver.press(Key::Backspace);
  driver.paste("a\nb\x1b");
  EXPECT_EQ(settings.name, "ab小");

  const Rect field = stack.ui().typing_in().value();
  driver.give(input::PointerDown{{field.x + 1, field.centre().y}});
  driver.give(input::PointerMoved{{field.x + 12 + canvas.text_width("ab", {}), field.centre().y}});
  driver.paste(std::string(40, 'x'));
  EXPECT_EQ(settings.name, std::string(23, 'x') + "小");
}

TEST_F(AMenu, TellsTheInputMethodWhereTheCaretIs) {
  arrange("home-empty");
  driver.tab_to("name");
  driver.press(Key::Home);
  draw();
  const Rect at_start = stack.ui().caret();
  EXPECT_TRUE(stack.ui().typing_in().value().contains(at_start));
  driver.press(Key::End);
  draw();
  EXPECT_FLOAT_EQ(stack.ui().caret().x - at_start.x, canvas.text_width("小哼", {}));
}

TEST_F(AMenu, AMiddleClickPastesTheLastSelectionWhereItPoints) {
  arrange("home-empty");
  driver.tab_to("name");
  const Rect field = stack.ui().typing_in().value();
  driver.press(Key::End);
  driver.press(Key::Left, true);
  driver.press(Key::Escape);
  driver.give(input::MiddleClick{{field.x + 1, field.centre().y}});
  EXPECT_EQ(settings.name, "哼小哼");
  EXPECT_FALSE(selections.contains(Selection::Copied));
}

TEST_F(AMenu, TheLobbyScrollsByWheelAndByKeyboard) {
  arrange("lobby");
  EXPECT_FALSE(driver.has("watch 9"));
  driver.give(input::Scrolled{canvas.bounds().centre(), -1});
  EXPECT_FALSE(driver.has("watch 1"));
  driver.tab_to("matches bar");
  driver.press(Key::PageDown);
  driver.tab_to("watch 9");
  driver.press(Key::Enter);
  driver.click("Next page");
  EXPECT_EQ(sent<v1::WatchMatch>().at(0).match_id(), 9);
  EXPECT_EQ(sent<v1::FollowLobby>().at(0).after_id(), 9);
  driver.press(Key::Escape);
  EXPECT_EQ(given<command::LeaveServer>().size(), 1);
}

TEST_F(AMenu, NewMatchSendsWhatWasChosen) {
  arrange("new-match");
  for (const char* id : {"game classic", "game quick", "More", "Whoever catches plays again",
                         "Seconds for each turn 2", "password"})
    driver.click(id);
  driver.type("tuna");
  EXPECT_THAT(words(), ::testing::Not(HasSubstr("tuna")));
  driver.press(Key::Enter);
  const v1::CreateMatch create = sent<v1::CreateMatch>().at(0);
  EXPECT_EQ(wire::read(create.rules()), (Rules{.top_rank = 6, .play_again = true}));
  EXPECT_EQ(std::tuple(create.turn_seconds(), create.password(), create.has_preset_deal()),
            std::tuple(10, "tuna", false));
}

TEST_F(AMenu, NewMatchShowsEachGameWithItsLength) {
  arrange("new-match");
  for (const GameKindInfo& game : kGameKinds) {
    EXPECT_EQ(count_pictures("game " + std::string(game.name)), 1);
    EXPECT_THAT(words(), HasSubstr(game.length));
  }
}

TEST_F(AMenu, NewMatchKeepsTheRulesTogether) {
  const char* const baskets = "Catches go into a basket, and the fuller basket wins";
  const char* const extra_card = "If the first player runs out, the second lays one more card";
  const char* const pick_4 = "Cards to pick from (with baskets) 3";
  const auto rules_after = [&](std::initializer_list<const char*> clicks) {
    arrange("new-match-more");
    EXPECT_FALSE(driver.has(extra_card));
    driver.click("The textbook's endings");
    for (const char* id : clicks) driver.click(id);
    driver.click("Create");
    return wire::read(sent<v1::CreateMatch>().back().rules());
  };
  EXPECT_EQ(rules_after({extra_card, pick_4}), (Rules{.top_rank = 6, .baskets = true, .pick = 4}));
  EXPECT_EQ(rules_after({pick_4, baskets}), Rules{.top_rank = 6});
  EXPECT_EQ(rules_after({pick_4, extra_card}), (Rules{.top_rank = 6, .finish_round = true}));
}

TEST_F(AMenu, WhereTheGameMayNotBeChangedOnlySomeoneAloneStartsOver) {
  arrange("hosting");
  app.session.match->actions.erase(client::Action::ChangeGame);
  for (const char* id : {"Change the game", "game classic", "Play this game"}) driver.click(id);
  EXPECT_EQ(sent<v1::Leave>().size(), 1);
  EXPECT_EQ(wire::read(sent<v1::CreateMatch>().at(0).rules()), Rules());
  app.session.match->summary.players.second = {.name = "Tabby"};
  EXPECT_FALSE(driver.has("Change the game"));
}

TEST_F(AMenu, WhereYouGetReadyTheHandCanBeTurnedOverAndFindTheMatchSwitchedOn) {
  arrange("hosting");
  driver.click("My cards face down");
  driver.click("Find the match");
  EXPECT_TRUE(settings.hand_face_down && settings.find_the_match);
  arrange("settings");
  driver.click("Find the match: small children point at it on a catch");
  EXPECT_FALSE(settings.find_the_match);
}

TEST_F(AMenu, HowToPlayOpensOnTheGameThatIsBeingPlayed) {
  arrange("how-to-play");
  EXPECT_THAT(words(), HasSubstr("Don't run out"));
  arrange("waiting-for-the-cat");
  arrange("how-to-play");
  EXPECT_THAT(words(), HasSubstr("Fill your basket"));
}

TEST_F(AMenu, ClosingOffersNoPauseThatTheOpponentLacks) {
  arrange("close-mid-match");
  app.session.match->actions.clear();
  app.session.server.grace = std::chrono::seconds(45);
  show(screen::CloseMidMatch{});
  EXPECT_THAT(words(), HasSubstr("held for 45 seconds"));
  EXPECT_THAT(words(), ::testing::Not(HasSubstr("ause")));
}

TEST_F(AMenu, NewMatchOffersTheTextbookDealWithEitherEnding) {
  for (const bool finishes_round : {false, true}) {
    arrange("new-match-textbook");
    if (finishes_round) driver.click("If the first player runs out, the second lays one more card");
    driver.click("Create");
  }
  EXPECT_EQ(wire::read(sent<v1::CreateMatch>().at(0).preset_deal()), textbook_deal());
  EXPECT_FALSE(wire::read(sent<v1::CreateMatch>().at(0).rules()).finish_round);
  EXPECT_TRUE(wire::read(sent<v1::CreateMatch>().at(1).rules()).finish_round);
}

TEST_F(AMenu, NewMatchReadsAPastedDealOrSaysWhyNot) {
  arrange("new-match-mistyped");
  EXPECT_THAT(words(), HasSubstr(R"(Line 1: "24105" can be read two ways)"));
  EXPECT_FALSE(driver.has("Create"));
  driver.press(Key::SelectAll);
  driver.paste("2 4\n1" + std::string(5000, ' ') + "3");
  EXPECT_FALSE(driver.has("Create"));
  driver.press(Key::SelectAll);
  driver.paste("小哼：2\t4\t1\t2\t5\t6\r\n小哈：3，1，3，5，6，4\r\n");
  driver.click("Create");
  EXPECT_EQ(wire::read(sent<v1::CreateMatch>().at(0).preset_deal()), textbook_deal());
}

TEST_F(AMenu, BothPlayersSeeTheRulesBeforeTheyAreReady) {
  arrange("waiting");
  EXPECT_THAT(words(), HasSubstr("A jack catches the whole row"));
  EXPECT_THAT(words(), HasSubstr("After 10 s your card is laid for you"));
  driver.press(Key::Enter);
  EXPECT_EQ(sent<Ready>().size(), 1);
}

TEST_F(AMenu, ANetworkErrorIsASentenceWithRetryAndBack) {
  arrange("reconnecting");
  EXPECT_THAT(words(), HasSubstr("The host has stopped the server."));
  EXPECT_FALSE(driver.has("Host a game"));
  driver.press(Key::Enter);
  driver.press(Key::Escape);
  EXPECT_EQ(sent<Retry>().size(), 1);
  EXPECT_EQ(given<command::LeaveServer>().size(), 1);
}

TEST_F(AMenu, TheReplaysSayWhichRecordIsCutOffAndWhichIsNewer) {
  arrange("replays");
  EXPECT_THAT(words(), HasSubstr("cut-off.json This record is cut off"));
  EXPECT_THAT(words(), HasSubstr("newer.json This record comes from a newer version"));
  driver.click("version-1.json");
  EXPECT_THAT(words(), HasSubstr("Move 0 of 64"));
}

TEST_F(AMenu, IsIdle) {
  for (const ScreenExample& example : menu_examples()) {
    example.arrange(*this, driver);
    EXPECT_TRUE(is_idle()) << example.name;
  }
}

}  // namespace
}  // namespace catfish::gui
