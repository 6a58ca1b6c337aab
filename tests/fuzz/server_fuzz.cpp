#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/server/memory_store.hpp"
#include "tests/fuzz/server/run_input.hpp"

namespace catfish::testing {
namespace {

/// The bystanders' match is dealt once. Each input starts from a copy of the store that holds it.
struct Start {
  Start() : Start(std::make_unique<MemoryStore>("a server's id")) {}

  explicit Start(std::unique_ptr<MemoryStore> empty)
      : store(empty.get()), sim(fuzzed_server_options(), std::move(empty)), bystanders(sim) {}

  const MemoryStore* store;
  SimulatedServer sim;
  Bystanders bystanders;
};

}  // namespace
}  // namespace catfish::testing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish::testing;
  static const Start kStart;
  SimulatedServer sim(fuzzed_server_options(), std::make_unique<MemoryStore>(*kStart.store));
  run_input(sim, kStart.bystanders, as_text(data, size));
  return 0;
}
