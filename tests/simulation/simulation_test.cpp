// The real server and real clients through random faults. CATFISH_SEEDS sets how many seeds run,
// and CATFISH_FIRST_SEED where they start.

#include <gtest/gtest.h>

#include <cstdlib>
#include <list>
#include <set>

#include "tests/simulation/auditor.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

constexpr std::size_t kGamesEach = 2;
constexpr int kFaultySteps = 1500;

/// Plays whenever it can, and is ready again after any warning, until it has had its games.
class EagerPlayer final : public Agent {
 public:
  std::vector<Command> decide(const State& state, std::span<const Event> events,
                              Time /*now*/) override {
    for (const Event& event : events) {
      if (const auto* ended = std::get_if<event::Ended>(&event))
        ended_.insert(ended->ending.record.match_id);
    }
    // A first connection that fails waits for its user.
    if (state.status == Status::Failed && state.server.id.empty()) return {command::Retry{}};
    if (!state.match || finished()) return {};
    return {command::Ready{}, command::Play{}};
  }
  Time deadline() const override { return kNever; }
  bool finished() const override { return ended_.size() >= kGamesEach; }

 private:
  std::set<MatchId> ended_;
};

class FaultSimulation {
 public:
  explicit FaultSimulation(std::uint64_t seed) : sim_({.grace = 24h}, seed) {
    sim_.tap = [this](const SimulatedConnection& connection, std::string_view frames) {
      overhear(connection, frames);
    };
    for (std::size_t tables = 1 + rng()(2); tables > 0; --tables) seat_two();
    for (Participant& participant : participants_)
      participant.guest.agent = std::make_unique<EagerPlayer>();
  }

  void run() {
    for (int step = 0; step < kFaultySteps; ++step) {
      rng().one_in(25) ? break_something() : move_things_along();
    }
    sim_.store.is_full = sim_.store.kill_at_next_commit = false;
    if (!sim_.is_up()) start_the_server();
    for (int second = 0; second < 60 && !all_are_done(); ++second) sim_.wait(1s);
    sim_.wait(15s);
    demand(all_are_done(), "every match is played to its end");
    for (const Participant& participant : participants_) audit(participant);
  }

 private:
  struct Participant {
    Participant(SimulatedServer& sim, const std::string& its_name)
        : name(its_name), guest(sim, {its_name}) {}
    std::string name;
    SimulatedClient guest;
    bool plays = true;
  };

  Rng& rng() { return sim_.rng; }
  Participant& arrive() {
    return participants_.emplace_back(sim_, "guest " + std::to_string(participants_.size()));
  }
  Participant& anyone() {
    return *std::next(participants_.begin(),
                      static_cast<std::ptrdiff_t>(rng()(participants_.size())));
  }

  void seat_two() {
    command::Create terms{.rules = rng().rules(4), .turn_seconds = rng().one_in(4) ? 1U : 0U};
    terms.rules.move_limit = std::min(terms.rules.move_limit, 150U);
    if (rng().one_in(4)) terms.preset = rng().deal(terms.rules);
    SimulatedClient& host = arrive().guest;
    host.command(terms);
    arrive().guest.command(command::Join{host.match().summary.id});
    if (rng().one_in(2)) return;
    Participant& spectator = arrive();
    spectator.plays = false;
    spectator.guest.command(command::Watch{host.match().summary.id});
  }

  void overhear(const SimulatedConnection& connection, std::string_view frames) {
    for (const Participant& participant : participants_) {
      if (participant.guest.connection.get() == &connection)
        auditor_.overhear(participant.name, frames);
    }
  }

  std::size_t some_bytes() { return rng().one_in(4) ? 1 + rng()(40) : SIZE_MAX; }

  void move_things_along() {
    SimulatedClient& guest = anyone().guest;
    guest.carry_down(some_bytes());
    guest.obey();
    for (const std::shared_ptr<SimulatedConnection>& connection : sim_.connections()) {
      if (rng().one_in(2)) sim_.carry_up(*connection, some_bytes());
    }
    if (rng().one_in(2)) sim_.flush();
    if (rng().one_in(6)) {
      sim_.skip(Duration(rng()(700)));
      sim_.tick();
    }
    if (!sim_.is_up() && rng().one_in(15)) start_the_server();
  }

  void break_something() {
    Participant& victim = anyone();
    const std::shared_ptr<SimulatedConnection> connection = victim.guest.connection;
    switch (rng()(10)) {
      case 0: return victim.guest.session->disconnected({}, sim_.now());
      case 1:
        if (connection) connection->stalled = !connection->stalled;
        return;
      case 2: return victim.plays ? victim.guest.restart() : watch_afresh(victim.guest);
      case 3: return upset_the_server();
      default: return repeat_a_move(victim.guest);
    }
  }

  /// A spectator keeps no ticket, so after a restart it asks again.
  void watch_afresh(SimulatedClient& spectator) {
    if (!spectator.state().match) return;
    const MatchId id = spectator.match().summary.id;
    spectator.restart();
    spectator.session->command(command::Watch{id}, sim_.now());
  }

  void start_the_server() {
    auditor_.note_restart();
    sim_.start();
  }

  void upset_the_server() {
    if (!sim_.is_up()) return;
    // What a full disk may cost is the one exception, so it never meets a crash here.
    if (sim_.store.is_full || rng().one_in(5)) {
      sim_.store.is_full = !sim_.store.is_full;
      sim_.store.kill_at_next_commit = false;
      if (sim_.store.is_full) return;
      sim_.skip(1s);
      sim_.tick();
      return sim_.flush();
    }
    switch (rng()(4)) {
      case 0: return sim_.kill();
      case 1: return sim_.stop();
      case 2: sim_.store.kill_at_next_commit = true; return;
      default: return sim_.skip(Duration(10'000 + rng()(60'000)));
    }
  }

  void repeat_a_move(SimulatedClient& guest) {
    if (!guest.state().match || guest.state().status != Status::Online || !guest.connection) return;
    v1::ClientMessage again;
    again.mutable_play()->set_move_number(guest.match().view.moves +
                                          static_cast<std::uint32_t>(rng()(2)));
    guest.connection->up += wire::frame(again);
  }

  bool all_are_done() const {
    return std::ranges::all_of(participants_, [](const Participant& one) {
      return !one.plays || one.guest.agent->finished();
    });
  }

  void audit(const Participant& participant) const {
    const SimulatedClient& guest = participant.guest;
    demand(guest.state().status == Status::Online, "everyone gets back by themselves");
    demand(!guest.state().match || guest.match().ending, "everyone is shown the end");
    for (const ErrorCode code : errors_in(guest.events)) {
      demand(
          code == ErrorCode::DealWithheld || (!participant.plays && code == ErrorCode::NoSuchMatch),
          "nobody loses their place");
    }
    for (const event::Ended& ended : only<event::Ended>(guest.events)) {
      demand(!is_warning(ended.ending.verdict), "an honest server draws no warning, such as " +
                                                    std::string(to_string(ended.ending.verdict)));
      auditor_.audit(ended.ending.record);
    }
  }

  SimulatedServer sim_;
  Auditor auditor_;
  std::list<Participant> participants_;
};

std::uint64_t number_in(const char* variable, std::uint64_t otherwise) {
  const char* value = std::getenv(variable);
  return value == nullptr ? otherwise : std::stoull(value);
}

TEST(Simulation, EveryMatchEndsAsTheRulesSayWhateverBreaks) {
  const std::uint64_t first = number_in("CATFISH_FIRST_SEED", 0);
  for (std::uint64_t seed = first; seed < first + number_in("CATFISH_SEEDS", 300); ++seed) {
    ASSERT_NO_THROW(FaultSimulation(seed).run())
        << "CATFISH_FIRST_SEED=" << seed << " CATFISH_SEEDS=1";
  }
}

}  // namespace
}  // namespace catfish::testing
