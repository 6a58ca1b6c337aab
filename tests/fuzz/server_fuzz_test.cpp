// Checks the server's fuzz target itself: its inputs reach every request, and its store in memory
// behaves as the real one does.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/os/files.hpp"
#include "tests/fuzz/server/memory_store.hpp"
#include "tests/fuzz/server/run_input.hpp"
#include "tests/support/request_coverage.hpp"
#include "tests/support/wire_tap.hpp"

namespace catfish::testing {
namespace {

std::vector<std::string> kept_inputs() {
  std::vector<std::string> inputs;
  for (const auto& file : os::newest_files(CATFISH_SOURCE_DIR "/tests/fuzz/inputs/server", "")) {
    inputs.push_back(os::read_file(file, SIZE_MAX));
  }
  std::ranges::sort(inputs);
  return inputs;
}

void run_on(SimulatedServer& sim, std::string_view input, const std::function<void()>& tap) {
  const Bystanders bystanders(sim);
  sim.start();
  tap();
  run_input(sim, bystanders, input);
}

/// All that the server sends for this input, and then all that its store gives.
std::vector<std::string> behaviour_of(std::unique_ptr<server::Store> store,
                                      std::string_view input) {
  SimulatedServer sim(fuzzed_server_options(), std::move(store));
  std::vector<std::string> seen;
  run_on(sim, input, [&] {
    sim.tap = [&](const SimulatedConnection&, std::string_view bytes) { seen.emplace_back(bytes); };
  });
  const server::StoredState state = sim.store.load();
  seen.push_back(std::to_string(state.next_id));
  for (const auto& [id, row] : state.rooms) seen.push_back(row.state);
  for (const auto& [key, value] : state.values) seen.push_back(key + value);
  for (const auto& finished : sim.store.history(server::HistoryOrder::ByFinish, 0, 9).rows)
    seen.push_back(to_json(finished.record));
  for (const auto& [person, score] : sim.store.standings(0, 9).rows) {
    seen.push_back(::testing::PrintToString(std::tuple(person.first, to_hex(person.second),
                                                       sim.store.tag_of(person), score.wins,
                                                       score.losses, score.draws)));
  }
  for (const v1::PastArena& arena : sim.store.arenas(UINT32_MAX, 9)) {
    seen.push_back(sim.store.arena(arena.number()).value().SerializeAsString());
  }
  return seen;
}

/// Inserts a few steps that have no bytes, each between two of the input's own.
std::string with_random_steps(std::string input, Rng& rng) {
  for (std::size_t count = rng(6); count > 0; --count) {
    std::size_t at = 0;
    for (std::size_t skip = rng(28); skip > 0 && at + 1 < input.size(); --skip) {
      at += 2U + static_cast<std::uint8_t>(input[at + 1]);
    }
    const std::size_t what = rng.one_in(2) ? 4 + rng(16) : rng(256);
    input.insert(std::min(at, input.size()), {static_cast<char>(what), '\0'});
  }
  return input;
}

TEST(ServerFuzzTarget, HasInputsThatGetEveryKindOfRequestAccepted) {
  AcceptedKinds accepted;
  for (const std::string& input : kept_inputs()) {
    SimulatedServer sim(fuzzed_server_options());
    run_on(sim, input, [&] { tap_connections(sim, AcceptanceTracker(accepted)); });
  }
  EXPECT_THAT(kinds_missing_from(accepted), ::testing::IsEmpty())
      << "Add an input that sends these and then a ping.";
}

TEST(ServerFuzzTarget, BehavesTheSameOnItsStoreAsOnSqlite) {
  Rng rng(1);
  for (const std::string& kept : kept_inputs()) {
    for (int variant = 0; variant < 40; ++variant) {
      const std::string input = variant == 0 ? kept : with_random_steps(kept, rng);
      auto real = std::make_unique<server::SqliteStore>(std::filesystem::path());
      auto in_memory = std::make_unique<MemoryStore>(real->load().server_id);
      ASSERT_EQ(behaviour_of(std::move(in_memory), input), behaviour_of(std::move(real), input))
          << fair::to_hex(input);
    }
  }
}

}  // namespace
}  // namespace catfish::testing
