// The real server and real clients through random faults. CATFISH_SEEDS sets how many seeds run,
// and CATFISH_FIRST_SEED where they start.

#include <gtest/gtest.h>

#include <cstdlib>
#include <list>
#include <set>

#include "tests/simulation/auditor.hpp"
#include "tests/support/guest.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

constexpr std::size_t kGamesEach = 2;
constexpr int kStormySteps = 1500;

/// Plays whenever it can, and is ready again after any warning, until it has had its games.
class Regular final : public Agent {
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

class Storm {
 public:
  explicit Storm(std::uint64_t seed) : pond_({.grace = 24h}, seed) {
    pond_.tap = [this](const Cable& cable, std::string_view frames) { overhear(cable, frames); };
    for (std::size_t tables = 1 + dice()(2); tables > 0; --tables) seat_two();
    for (Visitor& visitor : visitors_) visitor.guest.agent = std::make_unique<Regular>();
  }

  void run() {
    for (int step = 0; step < kStormySteps; ++step) {
      dice().one_in(25) ? break_something() : move_things_along();
    }
    pond_.store.is_full = pond_.store.kill_at_next_commit = false;
    if (!pond_.is_up()) start_the_server();
    for (int second = 0; second < 60 && !all_are_done(); ++second) pond_.wait(1s);
    pond_.wait(15s);
    demand(all_are_done(), "every match is played to its end");
    for (const Visitor& visitor : visitors_) audit(visitor);
  }

 private:
  struct Visitor {
    Visitor(Pond& pond, const std::string& its_name) : name(its_name), guest(pond, {its_name}) {}
    std::string name;
    Guest guest;
    bool plays = true;
  };

  Dice& dice() { return pond_.dice; }
  Visitor& arrive() {
    return visitors_.emplace_back(pond_, "guest " + std::to_string(visitors_.size()));
  }
  Visitor& anyone() {
    return *std::next(visitors_.begin(), static_cast<std::ptrdiff_t>(dice()(visitors_.size())));
  }

  void seat_two() {
    command::Create terms{.rules = dice().rules(4), .turn_seconds = dice().one_in(4) ? 1U : 0U};
    terms.rules.move_limit = std::min(terms.rules.move_limit, 150U);
    if (dice().one_in(4)) terms.preset = dice().deal(terms.rules);
    Guest& host = arrive().guest;
    host.command(terms);
    arrive().guest.command(command::Join{host.match().summary.id});
    if (dice().one_in(2)) return;
    Visitor& spectator = arrive();
    spectator.plays = false;
    spectator.guest.command(command::Watch{host.match().summary.id});
  }

  void overhear(const Cable& cable, std::string_view frames) {
    for (const Visitor& visitor : visitors_) {
      if (visitor.guest.cable.get() == &cable) auditor_.overhear(visitor.name, frames);
    }
  }

  std::size_t some_bytes() { return dice().one_in(4) ? 1 + dice()(40) : SIZE_MAX; }

  void move_things_along() {
    Guest& guest = anyone().guest;
    guest.carry_down(some_bytes());
    guest.obey();
    for (const std::shared_ptr<Cable>& cable : pond_.cables()) {
      if (dice().one_in(2)) pond_.carry_up(*cable, some_bytes());
    }
    if (dice().one_in(2)) pond_.flush();
    if (dice().one_in(6)) {
      pond_.skip(Duration(dice()(700)));
      pond_.tick();
    }
    if (!pond_.is_up() && dice().one_in(15)) start_the_server();
  }

  void break_something() {
    Visitor& victim = anyone();
    const std::shared_ptr<Cable> cable = victim.guest.cable;
    switch (dice()(10)) {
      case 0: return victim.guest.session->disconnected({}, pond_.now());
      case 1:
        if (cable) cable->stalled = !cable->stalled;
        return;
      case 2: return victim.plays ? victim.guest.restart() : watch_afresh(victim.guest);
      case 3: return upset_the_server();
      default: return repeat_a_move(victim.guest);
    }
  }

  /// A spectator keeps no ticket, so after a restart it asks again.
  void watch_afresh(Guest& spectator) {
    if (!spectator.state().match) return;
    const MatchId id = spectator.match().summary.id;
    spectator.restart();
    spectator.session->command(command::Watch{id}, pond_.now());
  }

  void start_the_server() {
    auditor_.note_restart();
    pond_.start();
  }

  void upset_the_server() {
    if (!pond_.is_up()) return;
    // What a full disk may cost is the one exception, so it never meets a crash here.
    if (pond_.store.is_full || dice().one_in(5)) {
      pond_.store.is_full = !pond_.store.is_full;
      pond_.store.kill_at_next_commit = false;
      if (pond_.store.is_full) return;
      pond_.skip(1s);
      pond_.tick();
      return pond_.flush();
    }
    switch (dice()(4)) {
      case 0: return pond_.kill();
      case 1: return pond_.stop();
      case 2: pond_.store.kill_at_next_commit = true; return;
      default: return pond_.skip(Duration(10'000 + dice()(60'000)));
    }
  }

  void repeat_a_move(Guest& guest) {
    if (!guest.state().match || guest.state().status != Status::Online || !guest.cable) return;
    v1::ClientMessage again;
    again.mutable_play()->set_move_number(guest.match().view.moves +
                                          static_cast<std::uint32_t>(dice()(2)));
    guest.cable->up += wire::frame(again);
  }

  bool all_are_done() const {
    return std::ranges::all_of(
        visitors_, [](const Visitor& one) { return !one.plays || one.guest.agent->finished(); });
  }

  void audit(const Visitor& visitor) const {
    const Guest& guest = visitor.guest;
    demand(guest.state().status == Status::Online, "everyone gets back by themselves");
    demand(!guest.state().match || guest.match().ending, "everyone is shown the end");
    for (const ErrorCode code : errors_in(guest.events)) {
      demand(code == ErrorCode::DealWithheld || (!visitor.plays && code == ErrorCode::NoSuchMatch),
             "nobody loses their place");
    }
    for (const event::Ended& ended : only<event::Ended>(guest.events)) {
      demand(!is_warning(ended.ending.verdict), "an honest server draws no warning, such as " +
                                                    std::string(to_string(ended.ending.verdict)));
      auditor_.audit(ended.ending.record);
    }
  }

  Pond pond_;
  Auditor auditor_;
  std::list<Visitor> visitors_;
};

std::uint64_t number_in(const char* variable, std::uint64_t otherwise) {
  const char* value = std::getenv(variable);
  return value == nullptr ? otherwise : std::stoull(value);
}

TEST(Simulation, EveryMatchEndsAsTheRulesSayWhateverBreaks) {
  const std::uint64_t first = number_in("CATFISH_FIRST_SEED", 0);
  for (std::uint64_t seed = first; seed < first + number_in("CATFISH_SEEDS", 300); ++seed) {
    ASSERT_NO_THROW(Storm(seed).run()) << "CATFISH_FIRST_SEED=" << seed << " CATFISH_SEEDS=1";
  }
}

}  // namespace
}  // namespace catfish::testing
