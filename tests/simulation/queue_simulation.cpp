#include "tests/simulation/queue_simulation.hpp"

#include <ranges>

#include "server/base/limits.hpp"
#include "tests/simulation/demand.hpp"
#include "tests/simulation/traffic_printer.hpp"
#include "tests/support/wire_tap.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

constexpr int kStepsOfAnEvening = 120;
constexpr MatchId kFirstLink = 1;

/// Small, so that some matches are won and some are drawn.
GameChoice short_game(Rng& rng) {
  GameChoice game;
  game.rules.top_rank = 2;
  game.rules.move_limit = static_cast<std::uint32_t>(2 + rng(30));
  return game;
}

bool is_cut_off(const RawClient& client) {
  return client.is_closed() || client.connection->client_hung_up;
}

}  // namespace

QueueSimulation::QueueSimulation(std::uint64_t seed, AcceptedKinds& accepted, std::ostream* trace)
    : sim_({.grace = 40s}, seed),
      old_(sim_, kOldProgram, ""),
      onlooker_(sim_, "onlooker", all_features()) {
  tap_connections(sim_, TrafficPrinter(trace), AcceptanceTracker(accepted));
  for (std::size_t count = 3 + rng()(3); count > 0; --count) {
    people_.emplace_back(sim_, SessionOptions{"person " + std::to_string(count)}, Role::RandomUser);
  }
}

void QueueSimulation::run() {
  gather();
  for (int step = 0; step < kStepsOfAnEvening && audit_new_views(); ++step) act_at_random();
  set_disk_full(false);
  while (!away_.empty()) go_away_or_return(**away_.begin());
  if (is_cut_off(old_)) old_.reconnect(std::string("name: '") + kOldProgram + "'");
  auditor_.note_leaving(kOldProgram);
  old_.send("leave {}");
  sim_.wait(10s);
  give_everyone_a_turn();
  for (Participant& person : people_) {
    if (person.client.state().match) give(person, v1::Leave{});
    person.audit();
  }
}

void QueueSimulation::gather() {
  give(people_.front(), request::create(short_game(rng()), ""));
  onlooker_.send("watch_match { match_id: 1 }");
  if (rng().one_in(4)) {
    old_.send("join_match { match_id: 1 }");
  } else if (rng().one_in(4)) {
    give(people_.front(), request::call_cat(Level::Kitten, kCatName));
  }
  for (Participant& person : people_ | std::views::drop(1)) {
    give(person, request::watch(kFirstLink, ""));
    give(person, request::with(&v1::JoinQueue::set_on, true));
  }
}

void QueueSimulation::act_at_random() {
  Participant& person =
      *std::next(people_.begin(), static_cast<std::ptrdiff_t>(rng()(people_.size())));
  switch (rng()(20)) {
    case 0: return go_away_or_return(person.client);
    case 1: return rng().one_in(2) ? disturb_the_server() : restart(person.client);
    case 2: return act_as_old_program();
    case 3: return sim_.wait(std::chrono::seconds(rng()(35)));
    case 4:
    case 5:
    case 6:
    case 7: return get_everyone_ready();
    case 8:
    case 9:
    case 10: return play_some_cards();
    default: return give(person, next_command(person.client.state()));
  }
}

Command QueueSimulation::next_command(const State& state) {
  if (!state.match && rng().one_in(4)) return request::join(kFirstLink, "");
  if (!state.match) return request::watch(kFirstLink, "");
  switch (rng()(24)) {
    // With nobody in the queue, that would often close the room before much has happened.
    case 0: return state.match->queue.empty() ? Command(command::Ready{}) : v1::Leave{};
    case 1: return v1::StandUp{};
    case 2: return v1::JoinQueue{};
    case 3: return v1::SitDown{};
    case 4: return request::call_cat(Level::Kitten, kCatName);
    case 5:
      if (state.match->offers(Action::ChangeGame)) return request::change_game(short_game(rng()));
      [[fallthrough]];
    default:
      if (!state.match->view.seat) return request::with(&v1::JoinQueue::set_on, true);
      return rng().one_in(2) ? Command(v1::Resign{}) : command::Ready{};
  }
}

void QueueSimulation::give(Participant& person, const Command& command) {
  SimulatedClient& client = person.client;
  if (away_.contains(&client)) return;
  const auto* join = std::get_if<v1::JoinQueue>(&command);
  const bool leaves =
      std::holds_alternative<v1::Leave>(command) || (join != nullptr && !join->on());
  // Someone who is cut off may have been put in the queue, and not know it yet.
  const bool may_be_queued = client.state().match && (client.match().our_queue_entry() != nullptr ||
                                                      client.state().status != Status::Online);
  if (leaves && may_be_queued) auditor_.note_leaving(person.name);
  client.command(command);
}

void QueueSimulation::act_as_old_program() {
  if (is_cut_off(old_)) {
    old_.reconnect(std::string("name: '") + kOldProgram + "'");
  } else if (rng().one_in(4)) {
    old_.hang_up();
  } else if (rng().one_in(2)) {
    auditor_.note_leaving(kOldProgram);
    old_.send("leave {}");
  } else {
    old_.send("join_match { match_id: " + std::to_string(onlooker_.view().summary().match_id()) +
              " }");
  }
}

void QueueSimulation::get_everyone_ready() {
  for (Participant& person : people_) give(person, command::Ready{});
  if (!is_cut_off(old_) && old_.is_offered(v1::ACTION_READY)) old_.get_ready();
}

void QueueSimulation::play_some_cards() {
  for (std::size_t rounds = rng()(20); rounds > 0; --rounds) {
    for (Participant& person : people_) give(person, command::Play{0});
    if (!is_cut_off(old_) && old_.is_offered(v1::ACTION_RESIGN)) old_.play();
  }
  sim_.wait(1s);
}

void QueueSimulation::restart(SimulatedClient& client) {
  if (away_.contains(&client)) return;
  client.restart();
  sim_.settle();
}

// As on a locked phone, the client doesn't run meanwhile.
void QueueSimulation::go_away_or_return(SimulatedClient& client) {
  if (away_.erase(&client) > 0) {
    sim_.attach(client);
  } else {
    away_.insert(&client);
    sim_.detach(client);
    if (client.connection) client.connection->client_hung_up = true;
  }
  sim_.settle();
}

void QueueSimulation::disturb_the_server() {
  sim_.settle();
  // A crash while the disk is full may lose moves, as the manual says, so the two never meet here.
  if (sim_.store.is_full || rng().one_in(4)) return set_disk_full(!sim_.store.is_full);
  if (!audit_new_views()) return;
  sim_.interrupt_at_random();
  seats_held_until_ = sim_.now() + server::limits::kTimeToReturnToTheQueue;
  auditor_.note_restart();
  demand(onlooker_.come_back(all_features()), "the room outlasts a restart");
}

void QueueSimulation::set_disk_full(bool is_full) {
  sim_.store.is_full = is_full;
  sim_.wait(1s);
}

void QueueSimulation::give_everyone_a_turn() {
  std::set<std::string> waiting;
  for (const v1::QueueEntry& one : onlooker_.view().queue()) waiting.insert(one.name());
  for (int round = 0; audit_new_views() && !waiting.empty(); ++round) {
    demand(round < 30, "everyone who waits in the queue gets a seat");
    get_everyone_ready();
    const v1::MatchSummary& match = onlooker_.view().summary();
    waiting.erase(match.first().name());
    waiting.erase(match.second().name());
    for (Participant& person : people_) give(person, v1::Resign{});
    sim_.wait(3s);
  }
}

bool QueueSimulation::audit_new_views() {
  const std::vector<v1::ServerMessage>& received = onlooker_.received;
  for (; audited_ < received.size(); ++audited_) {
    const v1::ServerMessage& message = received[audited_];
    if (message.has_left()) is_open_ = false;
    if (message.has_match_view()) {
      auditor_.audit(message.match_view(), audited_at_ <= seats_held_until_);
    }
  }
  audited_at_ = sim_.now();
  return is_open_;
}

}  // namespace catfish::testing
