// Pauses, chat and the result: none of them may get in the way of a player who is playing.

#include <gmock/gmock.h>

#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using client::command::Play;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

struct TheTablesButtons : ::testing::Test, ScreenFixture {
  void put_on_offer(client::Action action) {
    scripted.match().actions = {client::Action::Resign, action};
  }
  client::Summary& summary() { return scripted.match().summary; }
  void report_and_rest() {
    scripted.report();
    wait(2s);
  }
  void end() { scripted.end({Seat::Second, EndReason::Resigned}, fair::Verdict::Preset); }

  ScriptedMatch scripted{*this, textbook_deal(), {}, Seat::First};
};

TEST_F(TheTablesButtons, MashingHitsNoButtonOfTheResultHoweverLong) {
  scripted.enter(1);
  end();
  wait(2s);
  std::vector<Point> buttons;
  for (const char* id : {"leave the result", "Replay", "See the table", "Rematch", "Change game"}) {
    buttons.push_back(driver.place_of(id).centre());
  }
  scripted.enter(1);
  for (const Point button : buttons) {
    for (int press = 0; press < 4; ++press, wait(press % 2 == 0 ? 100ms : 900ms)) {
      driver.click_at(button);
    }
  }
  for (int press = 0; press < 8; ++press, wait(900ms)) driver.press(Key::Enter);
  EXPECT_THAT(commands, IsEmpty());
  EXPECT_THAT(words(), HasSubstr("Tabby wins"));
  wait(2s);
  driver.press(Key::Enter);
  EXPECT_EQ(sent<client::command::Ready>().size(), 1);
}

TEST_F(TheTablesButtons, PressingOnceASecondThroughTheEndAcceptsNoRematch) {
  scripted.enter(1);
  end();
  wait(2s);
  const Point rematch = driver.place_of("Rematch").centre();
  for (const Duration gap : {1000ms, 1100ms, 1500ms}) {
    scripted.enter(1);
    for (int press = 0; press < 8; ++press, wait(gap)) {
      press % 2 == 0 ? driver.click_at(rematch) : driver.press(Key::Enter);
    }
  }
  EXPECT_THAT(sent<client::command::Ready>(), IsEmpty());
}

TEST_F(TheTablesButtons, ALineStaysInTheFieldUntilTheServerHasEchoedIt) {
  scripted.enter(1);
  driver.click("Chat");
  driver.type("big fish");
  driver.press(Key::Enter);
  driver.press(Key::Enter);
  EXPECT_EQ(sent<v1::Say>().size(), 1);
  scripted.report({client::event::ErrorReported{{client::ErrorCode::ChatTooFast}}});
  EXPECT_THAT(words(), HasSubstr("big fish"));
  driver.press(Key::Enter);
  EXPECT_EQ(sent<v1::Say>().at(1).text(), "big fish");
  scripted.report({client::event::Said{"Tabby", Seat::Second, "big fish"}});
  EXPECT_TRUE(driver.has("draft"));
  scripted.report({client::event::Said{"小哼", Seat::First, "big fish"}});
  EXPECT_FALSE(driver.has("draft"));
  driver.click("Chat");
  EXPECT_THAT(words(), HasSubstr("Say something"));
}

TEST_F(TheTablesButtons, AllOfTheLongestLineCanBeRead) {
  scripted.enter(1);
  std::string line = "甲";
  for (std::size_t count = 2; count < kMaxChatLength; ++count) line += "鱼";
  scripted.report({client::event::Said{"Tabby", Seat::Second, line + "乙"}});
  wait(6s);
  driver.click("Chat");
  EXPECT_THAT(words(), HasSubstr("乙"));
  for (int notch = 0; notch < 9; ++notch)
    driver.give(input::Scrolled{driver.place_of("messages").centre(), 1});
  EXPECT_THAT(words(), HasSubstr("甲"));
}

TEST_F(TheTablesButtons, MashingThatSlipsOntoResignDoesNotPressIt) {
  scripted.enter(1);
  for (int press = 0; press < 3; ++press, wait(150ms)) driver.click("table");
  for (int press = 0; press < 9; ++press, wait(150ms)) driver.click("Resign");
  EXPECT_THAT(words(), Not(HasSubstr("Resign?")));
  wait(1s);
  driver.click("Resign");
  EXPECT_THAT(words(), HasSubstr("Resign?"));
}

TEST_F(TheTablesButtons, TheToolbarKeepsItsButtonsInPlaceToTheEnd) {
  scripted.enter(1);
  const std::vector<Control> before = driver.controls();
  const float top = driver.place_of("table").bottom();
  end();
  wait(2s);
  for (const Control& control : driver.controls()) {
    if (control.rect.y < top) continue;
    const auto same = std::ranges::find(before, control.id, &Control::id);
    EXPECT_TRUE(same != before.end() && same->rect == control.rect) << control.id;
  }
}

TEST_F(TheTablesButtons, APauseIsAskedForAndTakenBack) {
  scripted.enter();
  driver.click("Ask for a pause");
  put_on_offer(client::Action::WithdrawPause);
  report_and_rest();
  driver.click("Take it back");
  ASSERT_EQ(sent<v1::Pause>().size(), 2);
  EXPECT_TRUE(sent<v1::Pause>()[0].on() && !sent<v1::Pause>()[1].on());
}

TEST_F(TheTablesButtons, ARequestForAPauseBlocksNoPlayAndLiesWhereNoClickPlays) {
  scripted.enter();
  put_on_offer(client::Action::AnswerPause);
  report_and_rest();
  const Point agree = driver.place_of("Agree").centre();
  driver.press(Key::Enter);
  driver.click("table");
  EXPECT_EQ(sent<Play>().size(), 2);
  driver.click("Not now");
  driver.click("Agree");
  ASSERT_EQ(sent<v1::Pause>().size(), 2);
  EXPECT_TRUE(!sent<v1::Pause>()[0].on() && sent<v1::Pause>()[1].on());
  put_on_offer(client::Action::AskForPause);
  report_and_rest();
  driver.click_at(agree);
  EXPECT_EQ(sent<Play>().size(), 2);
}

TEST_F(TheTablesButtons, ThePlayKeyDoesNotAnswerASecondRequestAsItDidTheFirst) {
  scripted.enter();
  for (const bool asks : {true, false, true}) {
    put_on_offer(asks ? client::Action::AnswerPause : client::Action::AskForPause);
    scripted.report();
    draw();
    wait(2s);
    if (!commands.empty()) continue;
    driver.tab_to("Not now");
    driver.press(Key::Space);
  }
  driver.press(Key::Space);
  EXPECT_EQ(sent<v1::Pause>().size(), 1);
  EXPECT_EQ(sent<Play>().size(), 1);
}

TEST_F(TheTablesButtons, NothingPlaysOrNudgesInAnAgreedPauseAndLeavingItResigns) {
  summary().paused = summary().agreed_pause = true;
  put_on_offer(client::Action::StopWaiting);
  app.auto_play = true;
  scripted.enter();
  driver.press(Key::Space);
  wait(2s);
  scripted.play();
  wait(31s);
  EXPECT_THAT(commands, IsEmpty());
  EXPECT_FALSE(driver.has("Play on without waiting"));
  driver.press(Key::Escape);
  EXPECT_THAT(words(), HasSubstr("your opponent still wins"));
  driver.click("Resign");
  EXPECT_FALSE(sent<v1::Resign>().at(0).only_if_paused());
  driver.click("Stop waiting");
  EXPECT_FALSE(sent<v1::Pause>().at(0).on());
}

TEST_F(TheTablesButtons, WhileTheOpponentIsAwayOneCanKeepWaitingCheerOrAskForAPause) {
  summary().players.second->held_until = now + 87s;
  scripted.match().actions.insert(client::Action::KeepWaiting);
  scripted.enter();
  wait(1s);
  for (const char* id : {"Keep waiting", "Go for it!", "Ask for a pause"}) driver.click(id);
  EXPECT_EQ(sent<v1::KeepWaiting>().size(), 1);
  EXPECT_EQ(sent<v1::Say>().size(), 1);
  EXPECT_EQ(sent<v1::Pause>().size(), 1);
}

TEST_F(TheTablesButtons, AChangedGameIsNamedAndIsNotAcceptedByAClickOnItsWay) {
  scripted.enter(1);
  end();
  wait(2s);
  const Rect rematch = driver.place_of("Rematch");
  summary().next_game = {{.top_rank = 6}};
  scripted.report();
  driver.click_at(rematch.centre());
  EXPECT_THAT(commands, IsEmpty());
  EXPECT_THAT(words(), HasSubstr("Next game: Quick"));
  wait(2s);
  EXPECT_EQ(driver.place_of("Rematch"), rematch);
  scripted.match().actions.erase(client::Action::ChangeGame);
  scripted.report();
  EXPECT_FALSE(driver.has("Change game"));
}

TEST_F(TheTablesButtons, ShowAChangedGameToAGuestWhoHasInheritedTheMatch) {
  scripted.enter(1);
  end();
  summary().next_game = {{.top_rank = 6}};
  scripted.match().we_own_it = true;
  scripted.report();
  wait(2s);
  driver.click("Rematch");
  EXPECT_THAT(commands, IsEmpty());
  EXPECT_THAT(words(), HasSubstr("Whoever runs out of cards loses."));
}

TEST_F(TheTablesButtons, NameTheNewOpponentEvenIfWeHaveGotATagSince) {
  scripted.enter(1);
  end();
  wait(2s);
  BySeat<std::optional<client::Player>>& next =
      app.next_match.emplace(scripted.match()).summary.players;
  next.second->name = next.first->name;
  next.first->tag = "0001";
  next.second->tag = "0002";
  EXPECT_THAT(words(), HasSubstr("#0002 has taken the free seat"));
}

TEST_F(TheTablesButtons, NeverHideAWarningAboutTheDealEvenAgainstTheCat) {
  app.server = {.kind = ServerKind::Private};
  scripted.enter(1);
  scripted.end({Seat::Second, EndReason::Resigned}, fair::Verdict::DeckSwapped);
  wait(2s);
  EXPECT_THAT(words(), HasSubstr("Warning: these are not the cards"));
}

TEST_F(TheTablesButtons, PlayGoesOnBesideTheChatBox) {
  scripted.enter();
  driver.click("Chat");
  driver.type("hm");
  driver.click("front card");
  driver.press(Key::Space);
  EXPECT_EQ(sent<Play>().size(), 2);
  driver.click("Send");
  EXPECT_EQ(sent<v1::Say>().at(0).text(), "hm");
  driver.press(Key::Escape);
  EXPECT_FALSE(driver.has("draft") || driver.has("Keep playing"));
}

void expect_no_card_under_paper(Size pixels, std::optional<Seat> seat, const Rules& rules) {
  ScreenFixture fixture(pixels);
  ScriptedMatch scripted(fixture, shuffled_deal(rules, 12), rules, seat);
  scripted.enter(20);
  for (int move = 0; move < 8; ++move) scripted.play();
  fixture.wait(6s);
  const std::string speech(kMaxChatLength, 'W');
  scripted.report({client::event::Said{"Ann", Seat::First, speech},
                   client::event::Said{"Bo", Seat::Second, speech},
                   client::event::Said{"Cy", std::nullopt, speech}});
  fixture.driver.click("Chat");
  fixture.draw();
  int sheets = 0;
  for (const auto& [sheet, colour] : fixture.canvas.fills) {
    if (colour != theme::kPaper) continue;
    ++sheets;
    for (const FakeCanvas::Mark& mark : fixture.canvas.pictures) {
      // Only the top 44 of the last catch's small copies are in sight.
      Rect card = mark.rect;
      if (card.height == 84) card.height = 44;
      EXPECT_FALSE(mark.what.starts_with("card ") && card.overlaps(sheet)) << pixels.width;
    }
  }
  EXPECT_EQ(sheets, 4);
}

TEST(Chat, CoversNoCardAtAnySize) {
  for (const Size pixels : {Size{480, 360}, {1280, 720}, {700, 1100}, {2560, 720}}) {
    for (const Rules& rules : {Rules{}, Rules{.baskets = true, .pick = 5}}) {
      expect_no_card_under_paper(pixels, Seat::First, rules);
      expect_no_card_under_paper(pixels, std::nullopt, rules);
    }
  }
}

}  // namespace
}  // namespace catfish::gui
