#include "tests/simulation/fault_simulation.hpp"

#include "tests/simulation/demand.hpp"
#include "tests/simulation/final_audit.hpp"
#include "tests/simulation/traffic_printer.hpp"
#include "tests/support/wire_tap.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

constexpr int kFaultySteps = 1500;
// Two players who stall leave every move to a clock of one second.
constexpr int kSecondsToFinish = 30 + kMatchesEach * kMostMoves;

}  // namespace

FaultSimulation::FaultSimulation(std::uint64_t seed, AcceptedKinds& accepted, std::ostream* trace)
    : log_{.server_is_locked = seed % 3 == 0},
      sim_({.password = log_.server_is_locked ? kRightPassword : "",
            .grace = 24h,
            .max_computer_players = 1 + seed % 4},
           seed) {
  tap_connections(sim_, TrafficPrinter(trace), ConnectionAuditor(log_),
                  AcceptanceTracker(accepted));
  for (std::size_t tables = rng()(3); tables > 0; --tables) seat_two_players();
  for (std::size_t users = 2 + rng()(3); users > 0; --users) arrive(Role::RandomUser);
  for (Participant& participant : participants_) participant.start_playing(rng().one_in(8));
}

void FaultSimulation::run() {
  // Some runs are calm, so that the random users get far; others hardly stop failing.
  const std::size_t steps_between_faults = rng().one_in(3) ? 100 : 25;
  for (int step = 0; step < kFaultySteps; ++step) {
    rng().one_in(steps_between_faults) ? cause_a_fault() : make_progress();
  }
  faults_.end_all();
  finish_every_match();
  for (const Participant& participant : participants_) participant.audit();
  demand(std::ranges::includes(log_.freeing_seats, log_.freed_seats),
         "only the owner frees a seat");
  audit_what_the_server_keeps(sim_, log_.matches);
  demand(std::ranges::includes(log_.matches.ended(), log_.old_links),
         "an id leads to a later match only once its own has ended");
  for (const Participant& participant : participants_) {
    for (const event::Ended& ended : only<event::Ended>(participant.client.events)) {
      log_.matches.audit(ended.ending.record);
    }
  }
}

Participant& FaultSimulation::arrive(Role role) {
  return participants_.emplace_back(
      sim_, SessionOptions{"client " + std::to_string(participants_.size()), kRightPassword}, role);
}

Participant& FaultSimulation::anyone() {
  return *std::next(participants_.begin(),
                    static_cast<std::ptrdiff_t>(rng()(participants_.size())));
}

void FaultSimulation::seat_two_players() {
  SimulatedClient& host = arrive(Role::Player).client;
  host.command(random_terms(rng()));
  const MatchId id = host.match().summary.id;
  arrive(Role::Player).client.command(request::join(id, kRightPassword));
  if (rng().one_in(2)) arrive(Role::Spectator).client.command(request::watch(id, kRightPassword));
}

void FaultSimulation::make_progress() {
  Participant& next = anyone();
  // Before it reads, so that the command can cross news that is on its way.
  if (next.role == Role::RandomUser && rng().one_in(4)) {
    next.client.session->command(random_command(rng(), next.client.state()), sim_.now());
  } else if (rng().one_in(60)) {
    next.client.session->command(random_harmless_command(rng()), sim_.now());
  }
  faults_.carry_to(next.client);
  faults_.run_the_server();
}

void FaultSimulation::cause_a_fault() {
  Participant& victim = anyone();
  switch (rng()(10)) {
    case 0: return faults_.cut_link(victim.client);
    case 1: return Faults::stall_or_free_link(victim.client);
    case 2: return restart(victim);
    case 3: return faults_.disturb_the_server();
    case 4: return faults_.guess_the_server_password();
    case 5: return faults_.pose_as_the_server(victim.client);
    default: return send_behind_the_session(victim.client);
  }
}

void FaultSimulation::restart(Participant& participant) {
  SimulatedClient& client = participant.client;
  if (participant.role != Role::Spectator) return client.restart();
  // A spectator saves no credentials, so after a restart it asks to watch again.
  if (!client.state().match) return;
  const MatchId id = client.match().summary.id;
  client.restart();
  client.session->command(request::watch(id, kRightPassword), sim_.now());
}

void FaultSimulation::send_behind_the_session(SimulatedClient& client) {
  if (client.state().status != Status::Online || !client.connection) return;
  v1::ClientMessage message;
  if (client.state().match && !rng().one_in(4)) {
    message.mutable_play()->set_move_number(client.match().view.moves +
                                            static_cast<std::uint32_t>(rng()(2)));
  } else {
    message.mutable_ping()->set_nonce(rng()(SIZE_MAX));
  }
  client.connection->up += wire::frame(message);
}

void FaultSimulation::finish_every_match() {
  const auto all_are_done = [&] {
    return std::ranges::all_of(participants_, &Participant::is_done);
  };
  // The first seconds let stalled links time out and delayed requests arrive.
  for (int second = 0; second < kSecondsToFinish && (second < 20 || !all_are_done()); ++second) {
    for (Participant& participant : participants_) {
      if (participant.role == Role::RandomUser && participant.client.state().match) {
        participant.client.session->command(v1::Leave{}, sim_.now());
      }
    }
    sim_.wait(1s);
  }
  sim_.wait(15s);
  demand(all_are_done(), "every player gets to the end, and everyone who asks to leave does");
}

}  // namespace catfish::testing
