// How long each kind of request holds the server's loop when the store is full.
// Usage: turns-bench STORE RESULTS ROUNDS. For each round it prints a line for each heading: the
// heading, a tab, and the milliseconds of its longest turn.

#include <spdlog/spdlog.h>

#include <algorithm>
#include <iostream>
#include <random>

#include "common/fair/proof.hpp"
#include "tests/bench/class_script.hpp"
#include "tests/bench/timed_server.hpp"
#include "tests/support/flaky_store.hpp"

namespace catfish::bench {
namespace {

using namespace std::chrono_literals;
using Id = TimedServer::Id;

constexpr int kMatchesARound = 100;

std::string nth_name(std::size_t number) {
  return "player number " + std::to_string(number);
}

void fill_history(server::Store& store, std::size_t results) {
  const fair::Proof proof;
  fair::Record record{.deal = fair::derive_deal(proof), .outcome = {Seat::First}, .proof = proof};
  server::Changes changes;
  for (MatchId id = 1; id <= results; ++id) {
    record.match_id = id;
    record.names = {nth_name(id), nth_name(id + results)};
    changes.finished.push_back({.record = record,
                                .persons = {server::public_id_of("secret", record.names.first),
                                            server::public_id_of("secret", record.names.second)},
                                .counts = true});
    changes.next_id = id + 1;
    if (id % 1000 == 0 || id == results) store.commit(std::exchange(changes, {}));
  }
}

class Script {
 public:
  Script(testing::FlakyStore& store, std::size_t results)
      : store_(&store), results_(results), server_(store) {
    for (std::size_t count = 0; count < results / 10; ++count) {
      const auto [ann, bo] = deal();
      server_.hang_up(ann);
      server_.hang_up(bo);
    }
  }

  std::map<std::string, std::vector<Turn>> play_round(bool is_last) {
    server_.turns.clear();
    for (int count = 0; count < kMatchesARound; ++count) {
      ask_every_query();
      play_a_match();
      play_a_cat();
    }
    play_with_a_full_queue();
    review_the_largest_game();
    server_.heading = "a burst of 100 list_history";
    const Id asker = arrive();
    server_.wait(1s);
    server_.request(asker, "list_history {}", kMessageBurst);
    server_.hang_up(asker);
    ClassScript(server_, results_ / 100).run();
    follow_many_pages();
    lose_the_network();
    suffer_a_disk_fault();
    if (is_last) {
      server_.heading = "a reset of the standings";
      ClassScript(server_, 0).reset_standings();
    }
    server_.heading.clear();
    return server_.turns;
  }

 private:
  std::string any_number() { return std::to_string(rng_() % results_ + 1); }
  Id arrive(const std::string& hello_fields = "") {
    return server_.connect(nth_name(rng_() % results_ + 1), hello_fields);
  }

  std::pair<Id, Id> deal() {
    const Id ann = arrive();
    const Id bo = arrive();
    server_.request(ann, "create_match {}");
    server_.request(bo, "join_match { " + server_.match_of(ann) + " }");
    for (const Id player : {ann, bo}) server_.request(player, "ready {}");
    return {ann, bo};
  }

  void ask_every_query() {
    const Id asker = arrive();
    server_.request(asker, "list_matches {}");
    server_.request(asker, "follow_lobby { by_group: true }");
    server_.request(asker, "list_history { before_id: " + any_number() + " }");
    server_.request(asker, "list_history { by_finish: true follow: true }");
    server_.request(asker, "list_standings { offset: " + std::to_string(results_) + " }");
    server_.request(asker, "fetch_record { match_id: " + std::to_string(results_) + " }");
    server_.hang_up(asker);
  }

  void deal_fairly(BySeat<Id> players) {
    const std::string secret(fair::kSecretSize, 's');
    v1::ClientMessage message;
    for (const Seat seat : kSeats) {
      message.mutable_ready()->set_commitment(fair::commitment_to(fair::party_of(seat), secret));
      server_.request(players[seat], message);
    }
    message.mutable_reveal_secret()->set_secret(secret);
    for (const Seat seat : kSeats) server_.request(players[seat], message);
  }

  void play_a_match() {
    const Id ann = arrive();
    const Id bo = server_.connect("Bo");
    const Id cy = arrive();
    server_.request(ann, "create_match {}");
    server_.request(ann, "stand_up {}");
    server_.request(ann, "sit_down {}");
    const std::string match = "{ " + server_.match_of(ann) + " }";
    server_.request(bo, "join_match {}");
    server_.request(ann, "free_seat { seat: SEAT_SECOND }");
    server_.request(bo, "join_match " + match);
    server_.request(cy, "watch_match " + match);
    deal_fairly({ann, bo});
    server_.request(ann, "play { move_number: 1 }");
    server_.request(ann, "say { text: 'your turn' }");
    for (Duration waited{}; waited < kNudgeAllowedAfter; waited += 8s) {
      server_.wait(8s);
      for (const Id id : {ann, bo, cy}) server_.request(id, "ping {}");
    }
    server_.request(ann, "nudge {}");
    server_.hang_up(bo);
    server_.request(ann, "keep_waiting {}");
    const Id claimant = server_.connect("Bo");
    server_.request(claimant, "watch_match " + match);
    server_.request(claimant, "claim_seat { on: true }");
    server_.request(
        ann, "answer_claim { agree: true code: " + std::to_string(server_.claim_code) + " }");
    server_.request(ann, "leave {}");
    for (const Id id : {ann, cy, claimant}) server_.hang_up(id);
  }

  void play_a_cat() {
    const Id ann = arrive("features: ['baskets', 'pick', 'change_game', 'pause']");
    server_.request(ann, "create_match {}");
    server_.request(ann, "pick_cat { coat: COAT_CALICO }");
    server_.request(ann, "call_cat { level: LEVEL_TIGER name: 'Tiger' }");
    server_.request(ann, "change_game { rules { baskets: true pick: 3 } }");
    server_.request(ann, "ready { game_changes: 1 }");
    server_.request(ann, "pause { on: true }");
    server_.request(ann, "play { move_number: 1 choice: 2 }");
    server_.request(ann, "pause { on: false }");
    server_.wait(1s);
    server_.request(ann, "resign {}");
    server_.request(ann, "leave {}");
    server_.hang_up(ann);
  }

  void review_the_largest_game() {
    const BySeat<Id> players{arrive("features: ['baskets', 'pick']"),
                             arrive("features: ['baskets', 'pick']")};
    std::string deal;
    for (std::size_t count = 0; count < kMaxCards; ++count) {
      deal += count % 2 == 0 ? " first { rank: " : " second { rank: ";
      deal += std::to_string(rng_() % kKing + 1) + " }";
    }
    server_.request(players.first,
                    "create_match { rules { baskets: true pick: 5 } preset_deal {" + deal + " } }");
    const std::string match = "{ " + server_.match_of(players.first) + " }";
    server_.request(players.second, "join_match " + match);
    for (const Seat seat : kSeats) server_.request(players[seat], "ready {}");
    for (std::size_t move = 1; move <= kMaxCards; ++move) {
      server_.request(move % 2 == 1 ? players.first : players.second,
                      "play { move_number: " + std::to_string(move) + " }");
    }
    for (const Seat seat : kSeats) {
      server_.request(players[seat], "review_match " + match);
      server_.hang_up(players[seat]);
    }
  }

  void play_with_a_full_queue() {
    std::vector<Id> people(server::limits::kQueueLength + 2);
    for (Id& id : people) id = arrive("features: 'queue'");
    server_.request(people[0], "create_match {}");
    const std::string match = "{ " + server_.match_of(people[0]) + " }";
    for (std::size_t index = 1; index < people.size(); ++index) {
      server_.request(people[index], "watch_match " + match);
      server_.request(people[index], "join_queue { on: true }");
    }
    // Each newcomer wins once, so the score grows to a row for everyone.
    server_.heading = "matches in a room with a full queue";
    for (std::size_t loser = 0; loser + 1 < std::min(people.size(), results_ / 100); ++loser) {
      for (const Id id : {people[loser], people[loser + 1]}) server_.request(id, "ready {}");
      server_.request(people[loser], "resign {}");
      for (const Id id : {people[loser], people[loser + 1]}) server_.request(id, "ready {}");
    }
    for (const Id id : people) server_.request(id, "leave {}");
    for (const Id id : people) server_.hang_up(id);
    server_.heading.clear();
  }

  void follow_many_pages() {
    server_.heading = "lobby followers, each on another page";
    std::vector<Id> followers(results_ / 100);
    for (std::size_t index = 0; index < followers.size(); ++index) {
      server_.request(followers[index] = arrive(),
                      "follow_lobby { after_id: " + std::to_string(results_ + index) + " }");
    }
    server_.wait(1s);
    for (const Id id : followers) server_.hang_up(id);
  }

  void lose_the_network() {
    server_.heading = "many matches that go silent together";
    for (std::size_t count = 0; count < results_ / 200; ++count) {
      const auto [ann, bo] = deal();
      if (count % 2 == 0) server_.request(bo, "resign {}");
    }
    for (int count = 0; count < 2; ++count) server_.wait(6s);
  }

  void suffer_a_disk_fault() {
    server_.heading = "a disk fault with a full backlog";
    store_->is_full = true;
    for (std::size_t count = 0; count < results_ / 9; ++count) {
      const auto [ann, bo] = deal();
      server_.request(bo, "resign {}");
      server_.request(bo, "fetch_record { " + server_.match_of(ann) + " }");
      server_.hang_up(ann);
      server_.hang_up(bo);
      if (count % 10 == 0) server_.wait(250ms);
    }
    server_.heading = "writing a full backlog after a disk fault";
    store_->is_full = false;
    server_.wait(1s);
  }

  testing::FlakyStore* store_;
  std::size_t results_;
  TimedServer server_;
  std::mt19937_64 rng_{1};
};

void print_longest(const std::map<std::string, std::vector<Turn>>& turns) {
  const auto* kinds = v1::ClientMessage::descriptor()->oneof_decl(0);
  for (int index = 0; index < kinds->field_count(); ++index) {
    const std::string& kind = kinds->field(index)->name();
    if (!turns.contains(kind)) throw std::runtime_error("nothing measures the request " + kind);
  }
  std::vector<double> checkpoints;
  for (const auto& [heading, all] : turns) {
    std::cout << heading << '\t' << std::ranges::max(all, {}, &Turn::cpu).cpu << '\n';
    for (const Turn& turn : all) {
      if (turn.waited_for_disk) checkpoints.push_back(turn.elapsed);
    }
  }
  if (checkpoints.empty()) return;
  std::ranges::sort(checkpoints);
  std::cout << "waiting for the disk\t" << checkpoints[checkpoints.size() / 2] << '\n';
}

}  // namespace
}  // namespace catfish::bench

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const std::size_t results = std::stoul(arguments.at(1));
  spdlog::set_level(spdlog::level::off);
  catfish::testing::FlakyStore store{std::filesystem::path(arguments.at(0))};
  catfish::bench::fill_history(store, results);
  catfish::bench::Script script(store, results);
  for (int rounds = std::stoi(arguments.at(2)); rounds > 0; --rounds) {
    catfish::bench::print_longest(script.play_round(rounds == 1));
  }
} catch (const std::exception& error) {
  std::cerr << "turns-bench: " << error.what() << '\n';
  return 1;
}
