#pragma once

#include <gtest/gtest.h>

#include "tests/support/simulated_client.hpp"

namespace catfish::testing {

/// Two real clients in a match on the real server.
struct TwoPlayers {
  explicit TwoPlayers(const client::GameChoice& game = {.preset = textbook_deal()},
                      const std::string& password = "") {
    ann.command(client::request::create(game, password));
    bo.command(client::request::join(ann.match().summary.id, password));
  }
  void deal() {
    ann.command(client::command::Ready{});
    bo.command(client::command::Ready{});
  }
  void play(std::uint32_t moves) {
    for (; moves > 0 && !ann.match().ending; --moves) {
      const std::uint32_t before = ann.match().view.moves;
      (ann.match().is_my_turn() ? ann : bo).command(client::command::Play{});
      ASSERT_EQ(ann.match().view.moves, before + 1);
    }
  }

  SimulatedServer sim;
  SimulatedClient ann{sim, {"Ann"}};
  SimulatedClient bo{sim, {"Bo"}};
};

}  // namespace catfish::testing
