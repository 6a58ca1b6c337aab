#pragma once

#include <vector>

#include "server/base/refused.hpp"
#include "server/people/people.hpp"

namespace catfish::server {

class Services;

/// The code is KICKED or BANNED.
Refused removal_refusal(v1::Refusal::Code code);

/// Puts guests out, and closes matches. A player who has told their secret doubts the server if no
/// deal follows, so both wait a moment for a deal that is on offer.
class Removals {
 public:
  explicit Removals(Services& services) : services_(&services) {}

  void remove_guest(const Guest& guest, v1::Refusal::Code code);
  void close_match(RoomId room);
  /// Carries out those that need wait no longer.
  void finish_waiting();

 private:
  /// Of a person, or else of a room.
  struct Removal {
    PersonId person = 0;
    v1::Refusal::Code code = v1::Refusal::CODE_UNSPECIFIED;
    RoomId room{};
    Time latest;
  };

  void begin(Removal removal);
  bool try_now(const Removal& removal);
  void put_out(const Guest& guest, v1::Refusal::Code code);

  Services* services_;
  std::vector<Removal> waiting_;
};

}  // namespace catfish::server
