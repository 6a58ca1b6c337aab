// Single screens in a crowded room.

#include <gmock/gmock.h>

#include "client/core/timing.hpp"
#include "tests/client/gui/support/examples.hpp"
#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct ACrowdedRoom : ::testing::Test, ScreenFixture {
  void tell(const client::Event& news) { update(client::State(app.session), {news}); }
};

client::Guest guest_called(client::GuestId id, const std::string& name) {
  return {.id = id, .name = name, .connected = true};
}

TEST_F(ACrowdedRoom, ThePanelAsksForEveryPageAndKeepsRowsStillUnderThePointer) {
  using client::event::GuestsListed;
  app.session = {.status = client::Status::Online};
  show(screen::HostPanel{});
  tell(GuestsListed{.guests = {guest_called(1, "Bo"), guest_called(2, "Cy")}, .more = true});
  EXPECT_EQ(sent<v1::ListGuests>().front().after_id(), 2);
  tell(GuestsListed{.after_id = 2, .guests = {guest_called(3, "Di")}});
  driver.point_at("guest 3");
  const Rect row = driver.place_of("guest 3");
  tell(GuestsListed{.guests = {guest_called(3, "Di"), guest_called(4, "Ann")}});
  EXPECT_EQ(driver.place_of("guest 3"), row);
  driver.click("guest 3");
  tell(GuestsListed{.guests = {guest_called(4, "Ann")}});
  EXPECT_FALSE(driver.has("Kick"));
}

TEST_F(ACrowdedRoom, TheHistoryTakesInNewResultsAndKeepsItsOlderPages) {
  using client::event::HistoryListed;
  const auto won_by = [](MatchId id, const std::string& name) {
    return client::PastMatch{.id = id, .names = {name, "Zed"}, .outcome = {Seat::First}};
  };
  show(screen::History{});
  tell(HistoryListed{{won_by(4, "Cy"), won_by(9, "Bo")}, true, 0, 2});
  driver.click("more matches");
  tell(HistoryListed{{won_by(1, "Ann")}});
  tell(client::event::ResultsChanged{});
  const v1::ListHistory again = sent<v1::ListHistory>().back();
  EXPECT_TRUE(again.before_id() == 0 && again.by_finish() && again.follow());
  tell(HistoryListed{{won_by(2, "Di"), won_by(4, "Cy")}, true, 0, 3});
  EXPECT_THAT(words(), ::testing::ContainsRegex("Di vs.*Cy vs.*Bo vs.*Ann vs"));
  EXPECT_FALSE(driver.has("more matches"));
}

TEST_F(ACrowdedRoom, TheBigScreenHidesTypedChatThatComesBeforeTheBoardIsFollowed) {
  using client::event::Said;
  ScriptedMatch scripted(*this, shuffled_deal({}, 1), {}, std::nullopt);
  show(screen::BigScreen{});
  scripted.report({client::event::Entered{scripted.match()}, Said{"Tabby", Seat::Second, "rude"},
                   Said{"rude name", std::nullopt, client::Reaction::Hello},
                   Said{"小哼", Seat::First, client::Reaction::NiceCatch}});
  EXPECT_THAT(words(), HasSubstr("Nice catch!"));
  EXPECT_THAT(words(), Not(HasSubstr("rude")));
}

TEST_F(ACrowdedRoom, ALongAnnouncementCanBeReadWhole) {
  std::string text;
  while (text.size() < 3 * (kMaxChatLength - 1)) text += "鱼";
  app.session.server.status.announcement = text + "完";
  show(screen::Lobby{});

  driver.click("Read all");
  EXPECT_THAT(words(), ::testing::ContainsRegex("From the host.*完 OK"));
}

TEST_F(ACrowdedRoom, TheBigScreenKeepsTheLeadersAndShowsEveryoneElseInTurn) {
  arrange("room-big");
  app.session.arena->rows.front().name = "Best";
  app.session.arena->rows.back().name = "Last";
  EXPECT_THAT(words(), Not(HasSubstr("Last")));
  wait(std::chrono::seconds(44));
  EXPECT_THAT(words(), ::testing::ContainsRegex("Best.*Last"));
}

TEST_F(ACrowdedRoom, AClassSeesEveryPupilArriveAndEveryPlaceInTurn) {
  const auto see_three_turns = [&] {
    std::string seen;
    for (int turn = 0; turn < 3; ++turn) {
      seen += words();
      wait(timing::kStandingsTurnAfter);
    }
    return seen;
  };
  const auto name_at = [](std::size_t index) { return "p" + std::to_string(index) + "."; };
  arrange("class-gathering");
  std::vector<client::Pupil>& pupils = app.session.class_state->pupils;
  pupils.resize(60);
  for (std::size_t index = 0; index < 60; ++index) pupils[index] = {index, name_at(index)};
  EXPECT_THAT(words(), HasSubstr(name_at(29)));
  std::string seen = see_three_turns();
  for (std::size_t index = 0; index < 60; ++index) EXPECT_THAT(seen, HasSubstr(name_at(index)));

  arrange("class-playing");
  for (std::size_t index = 0; index < 30; ++index)
    app.session.arena->rows[index].name = name_at(index);
  seen = see_three_turns();
  for (std::size_t index = 0; index < 30; ++index) EXPECT_THAT(seen, HasSubstr(name_at(index)));
}

TEST_F(ACrowdedRoom, TheHostsLinkGoesOnceItIsUsedAndThatPhoneCanBeSignedOut) {
  const std::string code = "qr http://192.168.1.20:24125/host#5be1d48066af3f9a07c25be1d48066af";
  arrange("class-phone-code");
  EXPECT_EQ(count_pictures(code), 1);
  app.session.server.status.has_open_link = false;
  app.session.server.status.host_browsers = 1;
  advance();
  EXPECT_EQ(count_pictures(code), 0);
  driver.click("Sign out");
  EXPECT_TRUE(sent<v1::HostCommand>().back().sign_out_browsers());
}

TEST_F(ACrowdedRoom, TheHostsLinkEndsIfItIsCancelled) {
  arrange("class-phone-code");
  driver.press(Key::Escape);
  EXPECT_TRUE(sent<v1::HostCommand>().back().sign_out_browsers());
  EXPECT_TRUE(driver.has("Start"));
}

TEST_F(ACrowdedRoom, ACancelledLinkIsSaidToWorkIfABrowserWasSignedInBefore) {
  arrange("class-phone");
  driver.click("Show the code");
  app.session.server.status.has_open_link = true;
  tell(client::event::ControlDone{sent<v1::HostCommand>().back(), "", "secret"});
  driver.click("Cancel");
  EXPECT_THAT(words(), HasSubstr("The code still works"));
  EXPECT_EQ(count_pictures("qr http://192.168.1.20:24125/host#secret"), 0);
  EXPECT_TRUE(sent<v1::HostCommand>().back().make_link());
  driver.click("Sign out");
  EXPECT_TRUE(sent<v1::HostCommand>().back().sign_out_browsers());
}

TEST_F(ACrowdedRoom, ThePanelListsThoseWhoAreIdleOrCutOffFirst) {
  arrange("room-panel-people");
  EXPECT_THAT(words(), ::testing::ContainsRegex("Cut off.*Idle.*Ann"));
}

TEST_F(ACrowdedRoom, ATypedDealThatNeverEndsIsSteppedThroughToWhereItRepeats) {
  arrange("room-typed-deal");
  EXPECT_THAT(words(), HasSubstr("so it would never end · 16 moves"));
  driver.press(Key::Left);
  EXPECT_THAT(words(), ::testing::ContainsRegex("First player.*Move 15 of 16"));
}

TEST(AnAnnouncement, CoversNothingOnAnyScreen) {
  for (const ScreenExample& example : all_examples()) {
    ScreenFixture fixture;
    example.arrange(fixture, fixture.driver);
    fixture.app.session.server.status.announcement = "Listen!";
    fixture.draw();
    if (fixture.stack.ui().is_modal()) continue;
    SCOPED_TRACE(example.name);
    const std::vector<FakeCanvas::Mark>& texts = fixture.canvas.texts;
    const auto words = std::ranges::find(texts, "Listen!", &FakeCanvas::Mark::what);
    ASSERT_NE(words, texts.end());
    for (const FakeCanvas::Mark& picture : fixture.canvas.pictures) {
      EXPECT_FALSE(picture.rect.overlaps(words->rect)) << picture.what;
    }
    for (auto text = texts.begin(); text != texts.end(); ++text) {
      for (auto earlier = texts.begin(); earlier != text; ++earlier) {
        EXPECT_TRUE(earlier->what == text->what || !earlier->rect.overlaps(text->rect))
            << earlier->what << " / " << text->what;
      }
    }
  }
}

}  // namespace
}  // namespace catfish::gui
