#include "tests/simulation/class_simulation.hpp"

#include <set>

#include "tests/simulation/class_auditor.hpp"
#include "tests/simulation/demand.hpp"
#include "tests/simulation/traffic_printer.hpp"
#include "tests/support/wire_tap.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

constexpr int kStepsOfALesson = 1500;

server::Options options_of_a_class() {
  server::Options options{.grace = 40s};
  options.host_key = kHostKey;
  return options;
}

}  // namespace

ClassSimulation::ClassSimulation(std::uint64_t seed, AcceptedKinds& requests,
                                 AcceptedKinds& controls, std::ostream* trace)
    : has_faults_(seed % 3 != 0),
      log_{.controls_done = &controls},
      sim_(options_of_a_class(), seed) {
  log_.matches.allow_any_early_end();
  tap_connections(sim_, TrafficPrinter(trace), ControlAuditor(log_), ClassAuditor(log_),
                  AcceptanceTracker(requests));
  host_.emplace(sim_);
  pupils_.emplace_back(sim_, "screen", 's', Pupil::Kind::Screen);
  pupils_.emplace_back(sim_, kTwinsName, 'x');
  pupils_.emplace_back(sim_, kTwinsName, 'y');
  pupils_.emplace_back(sim_, "a tab", 'a');
  for (char device = static_cast<char>('a' + rng()(4)); device >= 'a'; --device) {
    pupils_.emplace_back(sim_, std::string(1, device), device);
  }
  pupils_.emplace_back(sim_, "old", 'o', Pupil::Kind::Old);
}

void ClassSimulation::run() {
  const std::size_t steps_between_faults = rng().one_in(2) ? 100 : 30;
  for (int step = 0; step < kStepsOfALesson; ++step) {
    has_faults_&& rng().one_in(steps_between_faults) ? cause_a_fault() : make_progress();
  }
  faults_.end_all();
  end_the_lesson();
  for (Pupil& pupil : pupils_) pupil.audit(has_faults_ || log_.a_deal_was_cut_short);
  start_a_last_class();
  audit_what_the_server_keeps(sim_, log_.matches, log_.results);
}

Pupil& ClassSimulation::any_pupil() {
  return *std::next(pupils_.begin(), static_cast<std::ptrdiff_t>(rng()(pupils_.size())));
}

void ClassSimulation::make_progress() {
  if (rng().one_in(25)) host_->act();
  if (rng().one_in(4)) any_pupil().act(has_faults_);
  faults_.carry_to(host_->client);
  for (Pupil& pupil : pupils_) {
    if (rng().one_in(2)) faults_.carry_to(pupil.client());
    pupil.work();
  }
  faults_.run_the_server();
}

void ClassSimulation::cause_a_fault() {
  Pupil& pupil = any_pupil();
  SimulatedClient& victim = rng().one_in(8) ? host_->client : pupil.client();
  switch (rng()(7)) {
    case 0: return faults_.cut_link(victim);
    case 1: return Faults::stall_or_free_link(victim);
    case 2: return pupil.restart();
    case 3: return pupil.come_as_a_newcomer();
    case 4: return faults_.guess_the_server_password();
    default: return faults_.disturb_the_server();
  }
}

void ClassSimulation::end_the_lesson() {
  // This lets stalled links time out.
  sim_.wait(20s);
  host_->lift_restrictions();
  // Someone who was kicked while away is refused at their first try.
  for (int tries = 0; tries < 2; ++tries) {
    for (Pupil& pupil : pupils_) pupil.retry();
    sim_.wait(1s);
  }
  // Once they are all back, they would otherwise play hundreds of matches.
  for (Pupil& pupil : pupils_)
    pupil.client().command(request::with(&v1::EnterArena::set_on, false));
  const std::optional<ArenaState>& arena = host_->client.state().arena;
  wait_until([&] { return !arena || arena->over; }, "an arena ends by itself");
  wait_until([&] { return std::ranges::none_of(pupils_, &Pupil::is_playing); },
             "no control leaves a match hanging");
  for (Pupil& pupil : pupils_) {
    pupil.client().agent.reset();
    if (pupil.client().state().match) pupil.client().command(v1::Leave{});
    demand(!pupil.client().state().match, "everyone who asks to leave does");
  }
}

void ClassSimulation::start_a_last_class() {
  SimulatedClient& host = host_->client;
  // In a pause nobody is paired.
  host.command(request::with(&v1::HostCommand::set_pause_all, true));
  host.command(request::gather_class({}, 60));
  host.command(request::with(&v1::HostCommand::set_start_class, true));
  sim_.wait(6s);
  audit_entrants();
  host.command(request::with(&v1::HostCommand::set_end_arena, true));
  host.command(request::with(&v1::HostCommand::set_pause_all, false));
  host_->rename_anyone();
}

void ClassSimulation::audit_entrants() {
  // If the host gave two tabs on one device the same name, they are one person.
  std::set<std::string> entered;
  for (Pupil& pupil : pupils_) {
    const std::optional<ArenaState>& arena = pupil.client().state().arena;
    if (!arena || !arena->us || !arena->has_us_in()) continue;
    demand(entered.insert(arena->us->person).second, "a class enters a pupil in only one tab");
  }
  for (Pupil& pupil : pupils_) {
    const std::optional<ArenaState>& arena = pupil.client().state().arena;
    const bool is_entered = arena && arena->us && entered.contains(arena->us->person);
    demand(is_entered == (pupil.kind() == Pupil::Kind::Player),
           "a class enters every pupil, and nobody else");
  }
}

void ClassSimulation::wait_until(const std::function<bool()>& is_done, const char* promise) {
  for (int second = 0; second < 100 && !is_done(); ++second) sim_.wait(1s);
  demand(is_done(), promise);
}

}  // namespace catfish::testing
