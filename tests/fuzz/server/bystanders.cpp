#include "tests/fuzz/server/bystanders.hpp"

#include "tests/fuzz/fuzz.hpp"
#include "tests/support/raw_client.hpp"

namespace catfish::testing {

Bystanders::Bystanders(SimulatedServer& sim)
    : ping_(frame_of<v1::ClientMessage>("ping {}")),
      play_(frame_of<v1::ClientMessage>("play { move_number: 1 }")),
      card_played_(frame_of<v1::ServerMessage>(
          "card_played { move_number: 1 seat: SEAT_FIRST card { rank: 7 } turn: SEAT_SECOND }")) {
  // The password is not in the process while inputs run, so the fuzzer can't pick it up.
  const Pair pair(sim, "preset_deal { first: [{rank: 7}, {rank: 8}] second: [{rank: 9}] }",
                  Pair::Start::Dealt, fair::to_hex(sim.rng.entropy()(16)));
  for (const Seat seat : kSeats) {
    v1::ClientMessage message;
    v1::Hello& hello = *message.mutable_hello();
    hello.set_protocol_version(kProtocolVersion);
    hello.set_name("bystander");
    hello.set_resume_token((seat == Seat::First ? pair.ann : pair.bo).welcome().resume_token());
    hellos_[seat] = wire::frame(message);
  }
  sim.stop();
}

void Bystanders::come_back(SimulatedServer& sim) {
  for (const Seat seat : kSeats) {
    if (connections_[seat]) expect(connections_[seat]->down.empty());
    connections_[seat] = sim.connect();
    connections_[seat]->up = hellos_[seat];
    sim.carry_up(*connections_[seat]);
  }
  sim.flush();
  for (const Seat seat : kSeats) connections_[seat]->down.clear();
}

void Bystanders::ping(SimulatedServer& sim) {
  sim.flush();
  require_silence();
  for (const Seat seat : kSeats) {
    connections_[seat]->up = ping_;
    sim.carry_up(*connections_[seat]);
  }
  sim.flush();
  for (const Seat seat : kSeats) expect(!std::exchange(connections_[seat]->down, {}).empty());
}

void Bystanders::require_unharmed(SimulatedServer& sim) {
  connections_.first->up = play_;
  sim.carry_up(*connections_.first);
  sim.flush();
  for (const Seat seat : kSeats) {
    expect(std::exchange(connections_[seat]->down, {}) == card_played_);
  }
  require_silence();
}

void Bystanders::require_move_stored(server::Store& store) const {
  const server::StoredState state = store.load();
  expect(!state.rooms.empty() && state.rooms.begin()->second.match_id == 1 &&
         state.rooms.begin()->second.moves == 1);
}

void Bystanders::expect(bool holds) const {
  require(holds || has_host_);
}

void Bystanders::require_silence() const {
  for (const Seat seat : kSeats) {
    expect(connections_[seat]->down.empty() && !connections_[seat]->server_hung_up);
  }
}

}  // namespace catfish::testing
