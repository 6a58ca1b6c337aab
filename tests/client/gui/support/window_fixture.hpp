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
