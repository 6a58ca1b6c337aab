#include <algorithm>

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

struct ABackgroundWindow : WindowFixture {
  static std::ptrdiff_t calls_of(const SimulatedWindow& window) {
    return std::ranges::count(window.sounds, "come back");
  }
  void deal(SimulatedWindow& ann) {
    ann.dispatch(client::command::Ready{});
    ASSERT_TRUE(reaches<screen::Table>(ann));
  }
};

TEST_F(ABackgroundWindow, CallsWhenAGuestSitsDownUntilItHasTheFocus) {
  SimulatedWindow& ann = host("Ann");
  ann.dispatch(command::SetInBackground{true});
  EXPECT_FALSE(ann.app.wants_attention());
  SimulatedWindow& bo = join("Bo", hosted);
  ASSERT_TRUE(wait_until([&] { return ann.app.wants_attention(); }));
  wait(std::chrono::seconds(1));
  EXPECT_EQ(ann.app.title(), "Someone has sat down – Cat Fishing");
  EXPECT_EQ(calls_of(ann), 1);
  EXPECT_EQ(calls_of(bo), 0);

  ann.dispatch(command::SetInBackground{false});
  ann.dispatch(command::SetInBackground{true});
  EXPECT_FALSE(ann.app.wants_attention());
  EXPECT_EQ(ann.app.title(), "Cat Fishing");
}

TEST_F(ABackgroundWindow, CallsAtTheDealAtEachTurnAndForARematch) {
  SimulatedWindow& ann = host("Ann");
  SimulatedWindow& bo = join("Bo", hosted);
  bo.dispatch(command::SetInBackground{true});
  deal(ann);
  ASSERT_TRUE(reaches<screen::Table>(bo));
  ASSERT_FALSE(bo.match().is_my_turn());
  EXPECT_EQ(bo.app.title(), "The cards are dealt – Cat Fishing");
  EXPECT_EQ(calls_of(bo), 1);

  ASSERT_TRUE(play_until(4, ann, bo));
  EXPECT_EQ(calls_of(bo), 3);
  EXPECT_EQ(calls_of(ann), 0);

  ann.dispatch(v1::Resign{});
  ASSERT_TRUE(wait_until([&] { return bo.match().ending && ann.match().ending; }));
  ann.dispatch(client::command::Ready{});
  ASSERT_TRUE(wait_until([&] { return calls_of(bo) == 4; }));
  EXPECT_EQ(bo.app.title(), "A rematch is offered – Cat Fishing");
}

TEST_F(ABackgroundWindow, DoesNotCallAtTheTurnsOfAutoPlay) {
  SimulatedWindow& ann = host("Ann");
  SimulatedWindow& bo = join("Bo", hosted);
  deal(ann);
  ASSERT_TRUE(reaches<screen::Table>(bo));
  for (SimulatedWindow* window : {&ann, &bo}) {
    window->dispatch(command::SetAutoPlay{true});
    window->dispatch(command::SetInBackground{true});
  }
  ASSERT_TRUE(wait_until([&] { return bo.match().view.moves >= 6; }));
  EXPECT_EQ(calls_of(ann) + calls_of(bo), 0);
  EXPECT_FALSE(bo.app.wants_attention());
}

}  // namespace
}  // namespace catfish::gui
