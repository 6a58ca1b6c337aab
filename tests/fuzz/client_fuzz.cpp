#include "client/core/match/bot.hpp"
#include "common/text/utf8.hpp"
#include "tests/client/core/mock_server.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace catfish::testing {
namespace {

/// What the window and the terminal take for granted.
void check_state(const client::State& state) {
  require(text::printable(state.server.name) == state.server.name);
  require(state.status == client::Status::Online || state.status == client::Status::Connecting ||
          state.error);
  if (!state.match) return;
  const client::Summary& summary = state.match->summary;
  const View& view = state.match->view;
  require(state.match->ending.has_value() == (summary.phase == client::Phase::Over));
  require(!view.seat ||
          (summary.players[*view.seat] && view.hand.size() == view.hand_sizes[*view.seat]));
  require(summary.phase == client::Phase::Waiting ||
          (summary.players.first && summary.players.second));
  require(view.table.size() <= kJoker + 1U);
  require(view.hand_sizes.first + view.hand_sizes.second + view.table.size() <= kMaxCards);
}

}  // namespace
}  // namespace catfish::testing

/// A server sends anything to a session that a bot drives.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  using namespace catfish::testing;
  MockServer server;
  client::Bot bot({.matches = 9});
  server.welcome();
  for (Steps step(as_text(data, size)); step.next();) {
    switch (step.what % 8) {
      case 0: server.say_bytes(std::string(step.bytes)); break;
      case 1: server.session.tick(server.now += std::chrono::seconds(4)); break;
      case 2:
        server.session.disconnected({}, server.now);
        server.session.command(client::command::Retry{}, server.now);
        server.session.connected(server.now, usual_peer());
        // The fuzzer would hardly ever find a Welcome that names every feature.
        if (step.bytes.size() % 2 == 0) server.welcome(step.bytes.empty() ? "" : "resumed: true");
        break;
      default:
        server.say_bytes(static_cast<char>(step.bytes.size() % 128) + std::string(step.bytes));
    }
    check_state(server.session.state());
    require(!server.session.credentials() || server.session.state().match);
    for (const client::Command& command :
         bot.decide(server.session.state(), std::exchange(server.events, {}), server.now)) {
      server.session.command(command, server.now);
    }
  }
  return 0;
}
