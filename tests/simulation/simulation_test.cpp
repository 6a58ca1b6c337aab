// The real server and real clients through random faults. CATFISH_SEEDS sets how many seeds run,
// and CATFISH_FIRST_SEED where they start. A run of one seed prints every message.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sqlite3.h>

#include <cstdlib>
#include <iostream>

#include "tests/simulation/class_simulation.hpp"
#include "tests/simulation/ending_simulation.hpp"
#include "tests/simulation/fault_simulation.hpp"
#include "tests/simulation/queue_simulation.hpp"

namespace catfish::testing {
namespace {

/// A run of fewer seeds repeats a failure, and can't be expected to send everything.
constexpr std::uint64_t kSeedsForEveryRequest = 100;
constexpr std::uint64_t kSeedsForAClass = 7;
constexpr std::uint64_t kSeedsForAQueue = 2;
constexpr std::uint64_t kParts = 3;

std::uint64_t number_in(const char* variable, std::uint64_t otherwise) {
  const char* value = std::getenv(variable);
  return value == nullptr ? otherwise : std::stoull(value);
}

/// The seeds are run in parts, which ctest spreads over the cores.
using Simulation = ::testing::TestWithParam<std::uint64_t>;

/// The seeds make millions of small commits. Without this, SQLite takes a lock for each allocation,
/// and allocates twenty pages ahead for each temporary table. It has no effect once SQLite has run.
void make_sqlite_allocate_cheaply() {
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3_config(SQLITE_CONFIG_PAGECACHE, nullptr, 0, 0);
}

TEST_P(Simulation, EveryPromiseHoldsForEveryRequestWhateverBreaks) {
  const std::uint64_t all = number_in("CATFISH_SEEDS", 300);
  const std::uint64_t start = number_in("CATFISH_FIRST_SEED", 0);
  const std::uint64_t first = start + all * GetParam() / kParts;
  const std::uint64_t end = start + all * (GetParam() + 1) / kParts;
  make_sqlite_allocate_cheaply();
  AcceptedKinds accepted;
  AcceptedKinds controls;
  for (std::uint64_t seed = first; seed < end; ++seed) {
    std::ostream* trace = all == 1 ? &std::cout : nullptr;
    ASSERT_NO_THROW(seed % kSeedsForAClass == 0
                        ? ClassSimulation(seed, accepted, controls, trace).run()
                        : FaultSimulation(seed, accepted, trace).run())
        << "CATFISH_FIRST_SEED=" << seed << " CATFISH_SEEDS=1";
    ASSERT_NO_THROW(EndingSimulation(seed, accepted, trace).run())
        << "CATFISH_FIRST_SEED=" << seed << " CATFISH_SEEDS=1";
    if (seed % kSeedsForAQueue != 0) continue;
    ASSERT_NO_THROW(QueueSimulation(seed, accepted, trace).run())
        << "CATFISH_FIRST_SEED=" << seed << " CATFISH_SEEDS=1";
  }
  if (end - first < kSeedsForEveryRequest) return;
  EXPECT_THAT(kinds_missing_from(accepted), ::testing::IsEmpty())
      << "The server never accepted these. Send them from random_command(), and check their "
         "answers in ConnectionAuditor.";
  EXPECT_THAT(kinds_missing_from(controls, *v1::HostCommand::descriptor()), ::testing::IsEmpty())
      << "Send these from RandomHost, and check what they do in ControlAuditor.";
}

INSTANTIATE_TEST_SUITE_P(Part, Simulation, ::testing::Range(std::uint64_t{0}, kParts));

}  // namespace
}  // namespace catfish::testing
