#include "tests/support/simulated_client.hpp"

namespace catfish::testing {

std::vector<client::ErrorCode> errors_in(const std::vector<client::Event>& events) {
  std::vector<client::ErrorCode> errors;
  for (const auto& reported : only<client::event::ErrorReported>(events)) {
    errors.push_back(reported.error.code);
  }
  return errors;
}

SimulatedClient::SimulatedClient(SimulatedServer& sim, client::SessionOptions options,
                                 std::unique_ptr<client::Agent> its_agent)
    : agent(std::move(its_agent)), sim_(&sim), options_(std::move(options)) {
  session.emplace(options_, sim.rng.entropy(), sim.now());
  sim.attach(*this);
  sim.settle();
}

SimulatedClient::~SimulatedClient() {
  disconnect();
  sim_->detach(*this);
}

void SimulatedClient::command(const client::Command& command) {
  session->command(command, sim_->now());
  sim_->settle();
}

void SimulatedClient::restart() {
  disconnect();
  options_.resume = session->credentials();
  session.emplace(options_, sim_->rng.entropy(), sim_->now());
}

std::string SimulatedClient::reach(const client::Peer& stranger, const v1::ServerMessage& answer) {
  const Time now = sim_->now();
  disconnect();
  session->disconnected({}, now);
  session->command(client::command::Retry{}, now);
  session->take_output();
  session->connected(now, stranger);
  std::string sent = session->take_output().bytes;
  session->receive(wire::frame(answer), now);
  sent += session->take_output().bytes;
  session->disconnected({}, now);
  return sent;
}

bool SimulatedClient::work() {
  const bool heard = carry_down();
  return obey() || heard;
}

bool SimulatedClient::carry_down(std::size_t most) {
  if (!connection || connection->stalled ||
      (connection->down.empty() && !connection->server_hung_up))
    return false;
  if (connection->down.empty()) {
    session->disconnected({client::ErrorCode::ConnectionLost}, sim_->now());
  } else {
    session->receive(std::string_view(connection->down).substr(0, most), sim_->now());
    connection->down.erase(0, most);
  }
  return true;
}

bool SimulatedClient::obey() {
  const Time now = sim_->now();
  if (now >= session->deadline()) session->tick(now);
  const std::vector<client::Event> fresh = session->take_events();
  events.insert(events.end(), fresh.begin(), fresh.end());
  for (const client::Command& command :
       agent ? agent->decide(state(), fresh, now) : std::vector<client::Command>()) {
    session->command(command, now);
  }
  const client::Output output = session->take_output();
  if (output.hang_up) disconnect();
  if (connection) connection->up += output.bytes;
  if (output.dial) {
    connection = sim_->connect();
    connection ? session->connected(now, usual_peer())
               : session->disconnected({client::ErrorCode::NobodyListening}, now);
  }
  return output.hang_up || output.dial || !output.bytes.empty();
}

void SimulatedClient::disconnect() {
  if (connection) connection->client_hung_up = true;
  connection.reset();
}

}  // namespace catfish::testing
