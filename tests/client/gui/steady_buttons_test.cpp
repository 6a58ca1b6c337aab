// News from the network moves no button that the pointer may be on, and puts no other in its place.

#include <gtest/gtest.h>

#include "tests/client/gui/support/fake_canvas.hpp"

namespace catfish::gui {
namespace {

struct UnderThePointer : ::testing::Test, ScreenFixture {
  /// Notes the buttons that there are now, and checks them against all that were noted before.
  void expect_steady() {
    for (const Control& control : driver.controls()) {
      if (!control.press) continue;
      for (const auto& [id, rect] : seen) {
        EXPECT_TRUE(id == control.id ? rect == control.rect : !rect.overlaps(control.rect))
            << id << " / " << control.id;
      }
      seen.emplace(control.id, control.rect);
    }
  }

  std::map<std::string, Rect> seen;
};

TEST_F(UnderThePointer, TheFirstScreensRoomsStayUntilItLeaves) {
  app.found_servers = {{"a", "Attic", {"10.0.0.1"}}, {"b", "Barn", {"10.0.0.2"}}};
  arrange("home-empty");
  const Rect first = driver.place_of("server 10.0.0.1:24125");
  driver.give(input::PointerMoved{first.centre()});
  expect_steady();
  app.found_servers.erase(app.found_servers.begin());
  expect_steady();
  app.seats = {{.file = "one"}, {.file = "two"}};
  expect_steady();
  EXPECT_TRUE(driver.has("continue one"));

  app.seats.clear();
  driver.give(input::PointerMoved{{first.x + 5, first.y + 5}});
  EXPECT_TRUE(stack.handle(input::PointerMoved{{first.x + 5, first.y - 9}}, canvas, now));
  EXPECT_EQ(driver.place_of("server 10.0.0.2:24125"), first);
}

TEST_F(UnderThePointer, TheLobbysRowsStayAsMatchesComeAndGo) {
  arrange("lobby");
  std::vector<client::Summary>& matches = app.session.lobby->matches;
  const std::vector<client::Summary> all = matches;
  matches.resize(3);
  driver.give(input::PointerMoved{driver.place_of("join 3").centre()});
  expect_steady();
  std::ranges::reverse(matches);
  expect_steady();
  matches.assign(all.rbegin(), all.rend() - 1);
  expect_steady();
  EXPECT_FALSE(driver.has("join 1"));
}

TEST_F(UnderThePointer, TheWaitingScreensButtonsStayWhoeverComes) {
  arrange("code-waiting");
  client::MatchState& match = *app.session.match;
  expect_steady();
  match.summary.players.second = {.name = "Tabby", .connected = true};
  match.actions.insert(client::Action::FreeSeat);
  expect_steady();
  EXPECT_TRUE(driver.has("free second"));
  match.summary.rules = info_of(GameKind::Clever).rules;
  match.actions.erase(client::Action::ChangeGame);
  expect_steady();
  app.addresses_to_share.clear();
  expect_steady();
  match.view.seat.reset();
  match.actions = {client::Action::SitDown};
  match.summary.players.first.reset();
  expect_steady();
  EXPECT_TRUE(driver.has("Take a seat"));
}

}  // namespace
}  // namespace catfish::gui
