#include "tests/fuzz/server/run_input.hpp"

#include <array>

#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/server/stranger.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;

// Enough for a match and a rematch. Longer inputs would find nothing more, and run slowly.
constexpr int kMostSteps = 32;
constexpr unsigned kActions = 32;

Action action_of(const Steps& step) {
  return static_cast<Action>(step.what / 4 % kActions);
}

void send_request(Stranger& stranger, Action action, std::string_view bytes) {
  const google::protobuf::Descriptor& kinds = *v1::ClientMessage::descriptor();
  int index = static_cast<int>(action) - static_cast<int>(Action::FirstRequest);
  if (action == Action::LaterRequest && !bytes.empty()) {
    index += static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
  }
  stranger.send_request(kinds.field(index % kinds.field_count())->number(), bytes);
}

}  // namespace

server::Options fuzzed_server_options() {
  return {.host_key = kFuzzedHostKey,
          .grace = 3s,
          .max_connections = 10,
          .max_paused_matches = 2,
          .max_computer_players = 2};
}

void run_input(SimulatedServer& sim, Bystanders bystanders, std::string_view input) {
  // The bystanders' tokens came from the first seed, so a stranger must not draw the same ones.
  sim.rng = Rng(2);
  bystanders.come_back(sim);
  std::array<Stranger, 4> strangers = {{{sim, 'a'}, {sim, 'b'}, {sim, 'c'}, {sim, 'd'}}};
  Steps step(input);
  for (int count = 0; count < kMostSteps && step.next(); ++count) {
    Stranger& stranger = strangers.at(step.what % 4);
    switch (const Action action = action_of(step)) {
      case Action::SendBytes: stranger.send_bytes(step.bytes); break;
      case Action::HangUp: stranger.hang_up(); break;
      case Action::SayHello:
        if (step.bytes == kAsTheHost) bystanders.allow_a_host();
        stranger.say_hello(step.bytes);
        break;
      case Action::Play: stranger.play(); break;
      case Action::CommitToASecret: stranger.commit_to_a_secret(); break;
      case Action::RevealTheSecret: stranger.reveal_the_secret(); break;
      case Action::Wait:
        bystanders.ping(sim);
        sim.skip(step.bytes.empty() ? 2s : 9s);
        sim.tick();
        break;
      case Action::Restart:
        sim.kill();
        sim.start();
        bystanders.come_back(sim);
        break;
      default: send_request(stranger, action, step.bytes);
    }
    if (step.what < 4 * kActions) sim.flush();
  }
  bystanders.require_unharmed(sim);
  sim.kill();
  sim.start();
  bystanders.require_move_stored(sim.store);
}

}  // namespace catfish::testing
