#pragma once

#include <gtest/gtest.h>

#include "tests/client/gui/support/simulated_window.hpp"

namespace catfish::gui {

/// For tests of whole windows against the real server core.
struct WindowFixture : ::testing::Test, SimulatedWindows {
  const net::Address remote{"10.0.0.1"};
  const net::Address hosted{"10.0.0.2", FakeLocalServers::kHostedPort};

  /// A window that has taken a seat in any open match, and is ready.
  SimulatedWindow& join(const std::string& user, const net::Address& address) {
    SimulatedWindow& window = open(user, {.address = address, .join = 0});
    EXPECT_TRUE(wait_until([&] { return window.state().session.match.has_value(); }));
    return window;
  }

  /// A window that hosts, and waits in its first match.
  SimulatedWindow& host(const std::string& user, const Launch& launch = {}) {
    SimulatedWindow& window = open(user, launch);
    window.click("Host a game");
    EXPECT_TRUE(reaches<screen::Waiting>(window));
    return window;
  }

  /// Ann, who leads, and Bo at a table on the remote server.
  std::pair<SimulatedWindow&, SimulatedWindow&> start_a_match() {
    SimulatedWindow& ann = join("Ann", remote);
    SimulatedWindow& bo = join("Bo", remote);
    EXPECT_TRUE(reaches<screen::Table>(ann) && reaches<screen::Table>(bo));
    return {ann, bo};
  }

  /// For a button that is still to come, or is disabled at first.
  void click_when_offered(SimulatedWindow& window, const std::string& id) {
    ASSERT_TRUE(wait_until([&] { return window.has(id); })) << id;
    window.click(id);
  }

  static void type_address(SimulatedWindow& window, const std::string& address) {
    window.click("address");
    window.type(address);
    window.press(Key::Enter);
  }

  static void resign(SimulatedWindow& window) {
    window.press(Key::Escape);
    window.click("Resign");
  }

  static void close_anyway(SimulatedWindow& window) {
    window.ask_to_close();
    window.click("Close");
  }

  /// Has whoever is on turn play, until both windows have seen this many moves.
  bool play_until(std::uint32_t moves, SimulatedWindow& one, SimulatedWindow& another) {
    return wait_until([&] {
      for (SimulatedWindow* window : {&one, &another}) {
        if (window->match().is_my_turn() && window->match().view.moves < moves) {
          window->press(Key::Space);
        }
      }
      return one.match().view.moves >= moves && another.match().view.moves >= moves;
    });
  }
};

}  // namespace catfish::gui
