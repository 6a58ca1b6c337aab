#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>

#include "tests/support/raw_client.hpp"
#include "tests/support/request_coverage.hpp"

namespace catfish::testing {

/// One match, in the arena or outside it. Both players send any request that could pause or end it,
/// and lose their links or tokens, while the server is killed or sleeps and the host pauses or
/// kicks. Then one player stays and uses only the actions on offer, while the other tries to avoid
/// a result. Two promises must hold: whoever stays reaches a result, and that result counts.
class EndingSimulation {
 public:
  EndingSimulation(std::uint64_t seed, AcceptedKinds& accepted, std::ostream* trace);
  /// Throws if a promise is broken.
  void run();

 private:
  struct Side {
    Side(SimulatedServer& sim, const char* its_name)
        : name(its_name), client(sim, its_name, all_features()) {}

    bool is_here() const { return !client.is_closed() && !client.connection->client_hung_up; }
    bool is_playing() const { return is_here() && client.turn != v1::SEAT_UNSPECIFIED; }

    std::string name;
    RawClient client;
    v1::Seat seat = v1::SEAT_UNSPECIFIED;
    bool is_excused = false;  ///< They are away by agreement, or because the server was down.
  };

  Rng& rng() { return sim_.rng; }
  Side& any_side() { return rng().one_in(2) ? ann_ : bo_; }
  void deal();
  void act_at_random();
  void send_any_request(Side& side);
  void drop(Side& side);
  void come_back(Side& side);
  void claim_seat(Side& side);
  static void ask_for_review(Side& side);
  void disturb_the_server();
  void kick(Side& side);
  void try_to_finish(Side& side);
  void try_to_escape(Side& side, std::size_t tactic);
  void audit(const v1::PastMatch& result) const;
  /// Returns the answer.
  v1::ServerMessage as_host(const std::string& request);
  const std::optional<v1::PastMatch>& result();

  SimulatedServer sim_;
  bool is_in_arena_;
  Side ann_{sim_, "Ann"};
  Side bo_{sim_, "Bo"};
  const Side* must_lose_ = nullptr;
  std::optional<v1::PastMatch> result_;
};

}  // namespace catfish::testing
