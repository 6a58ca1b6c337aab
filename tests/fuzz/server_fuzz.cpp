#include <array>

#include "tests/fuzz/fuzz.hpp"
#include "tests/support/raw_client.hpp"

/// Four strangers send anything, drop out, come back, wait, and see the server restart. A match
/// that they never get into must go on, and the server must be able to read what it stored.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  using namespace catfish::testing;
  SimulatedServer sim({.grace = std::chrono::seconds(3)});
  Pair bystanders(sim, kTextbookDeal, Pair::Start::Dealt, "a password that no fuzzer will find");
  std::array<RawClient, 4> strangers = {
      {{sim, "a", ""}, {sim, "b", ""}, {sim, "c", ""}, RawClient(sim)}};
  const auto restart = [&] {
    sim.kill();
    sim.start();
    require(bystanders.ann.come_back() && bystanders.bo.come_back());
  };
  for (Steps step(as_text(data, size)); step.next();) {
    RawClient& stranger = strangers.at(step.what % 4);
    switch (step.what / 4 % 8) {
      case 0: stranger.send_bytes(std::string(step.bytes)); break;
      case 1: stranger.hang_up(); break;
      case 2:
        stranger.hang_up();
        stranger.come_back();
        break;
      case 3: sim.wait(std::chrono::seconds(2)); break;
      case 4: restart(); break;
      case 5: stranger.play(); break;
      default:
        stranger.send_bytes(static_cast<char>(step.bytes.size() % 128) + std::string(step.bytes));
    }
  }
  restart();
  bystanders.finish();
  require(bystanders.ann.moves == 49);
  return 0;
}
