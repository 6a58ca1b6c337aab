#pragma once

#include <cstdint>
#include <iosfwd>
#include <list>
#include <set>

#include "tests/simulation/participant.hpp"
#include "tests/simulation/queue_auditor.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/request_coverage.hpp"

namespace catfish::testing {

/// An evening in one room. Real clients and a program without features come in by its first link,
/// queue, play, idle, leave and lose their links, while the server is killed, sleeps or has a full
/// disk. A QueueAuditor checks every view. In the end, everyone who waits must get to play.
class QueueSimulation {
 public:
  QueueSimulation(std::uint64_t seed, AcceptedKinds& accepted, std::ostream* trace);
  /// Throws if a promise is broken.
  void run();

 private:
  Rng& rng() { return sim_.rng; }
  void gather();
  void act_at_random();
  client::Command next_command(const client::State& state);
  void give(Participant& person, const client::Command& command);
  void act_as_old_program();
  void get_everyone_ready();
  void play_some_cards();
  void restart(SimulatedClient& client);
  void go_away_or_return(SimulatedClient& client);
  void disturb_the_server();
  void set_disk_full(bool is_full);
  void give_everyone_a_turn();
  /// Returns whether the room is still open.
  bool audit_new_views();

  SimulatedServer sim_;
  std::list<Participant> people_;
  std::set<SimulatedClient*> away_;
  RawClient old_;
  RawClient onlooker_;
  QueueAuditor auditor_;
  Time seats_held_until_;
  Time audited_at_;
  std::size_t audited_ = 0;  ///< Of the onlooker's messages.
  bool is_open_ = true;
};

}  // namespace catfish::testing
