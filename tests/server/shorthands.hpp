#pragma once

#include <gmock/gmock.h>

#include <list>

#include "tests/support/raw_client.hpp"

/// The short names that the server's tests use.
namespace catfish::testing {

using namespace std::chrono_literals;
using Code = v1::Refusal;
using Message = v1::ServerMessage;

inline constexpr v1::Refusal::Code kAccepted = Code::CODE_UNSPECIFIED;

inline constexpr const char* kCleverRules = "rules { baskets: true pick: 3 }";

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline const v1::MatchSummary& summary_for(const RawClient& client) {
  return client.view().summary();
}

inline void kill_and_restart(SimulatedServer& sim) {
  sim.kill();
  sim.start();
}

inline v1::Phase phase_for(const RawClient& client) {
  return client.view().summary().phase();
}

inline std::pair<v1::Seat, v1::EndReason> result_for(const RawClient& client) {
  return {client.view().result().winner(), client.view().result().reason()};
}

inline v1::MatchList lobby_of(SimulatedServer& sim) {
  RawClient reader(sim, "reader", "");
  reader.send("list_matches {}");
  return reader.last(Message::kMatchList).match_list();
}

}  // namespace catfish::testing
