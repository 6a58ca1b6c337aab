#include "tests/client/gui/support/simulated_network.hpp"

namespace catfish::gui {

testing::SimulatedServer& SimulatedNetwork::start_server(std::uint16_t port,
                                                         const server::Options& options) {
  kill_server(port);
  auto& server = servers_[port] =
      std::make_unique<testing::SimulatedServer>(options, ++servers_started_);
  server->skip(std::chrono::duration_cast<Duration>(now_ - server->now()));
  return *server;
}

void SimulatedNetwork::kill_server(std::uint16_t port) {
  if (const auto entry = servers_.extract(port)) entry.mapped()->kill();
}

testing::SimulatedServer* SimulatedNetwork::server_at(std::uint16_t port) const {
  const auto found = servers_.find(port);
  return found == servers_.end() ? nullptr : found->second.get();
}

void SimulatedNetwork::pass(Duration length) {
  now_ += length;
  for (const auto& [port, server] : servers_) server->wait(length);
}

DelayedSession::DelayedSession(SimulatedNetwork& network, effect::Connect its_connect,
                               std::optional<client::SeatCredentials> resume,
                               const SimulatedDevice& device)
    : connect(std::move(its_connect)),
      session({connect.name,
               connect.password,
               std::move(resume),
               connect.avatar,
               connect.declared_role(),
               connect.shows_host_key ? device.host_key : "",
               [secret = connect.role == ConnectionRole::Player ? device.secret : ""](
                   const auto&...) { return secret; },
               {},
               connect.logins,
               connect.time_for_result},
              network.entropy(), network.now()),
      network_(&network),
      ip_(device.ip) {
  for (const client::Command& request : connect.first_requests) {
    session.command(request, network.now());
  }
}

void DelayedSession::work() {
  const Time now = network_->now();
  receive();
  if (now >= session.deadline()) session.tick(now);
  const std::vector<client::Event> events = session.take_events();
  unreported_.insert(unreported_.end(), events.begin(), events.end());
  client::Output output = session.take_output();
  if (output.hang_up) hang_up();
  if (connection_) connection_->up += up_.pass(std::move(output.bytes), now);
  if (output.dial) dial();
}

std::optional<event::SessionUpdated> DelayedSession::take_update() {
  if (unreported_.empty() && session.state() == reported_.state) return std::nullopt;
  reported_ = {connect.role, session.state(), std::exchange(unreported_, {}), connect.address,
               connect.address.host};
  return reported_;
}

void DelayedSession::receive() {
  if (!connection_) return;
  const Time now = network_->now();
  const std::string bytes = down_.pass(std::exchange(connection_->down, {}), now);
  if (!bytes.empty()) session.receive(bytes, now);
  if (connection_->server_hung_up && down_.is_empty()) {
    session.disconnected({client::ErrorCode::ConnectionLost}, now);
  }
}

void DelayedSession::dial() {
  testing::SimulatedServer* server = network_->server_at(connect.address.port);
  connection_ = server != nullptr ? server->connect(ip_) : nullptr;
  const Time now = network_->now();
  if (!connection_) return session.disconnected({client::ErrorCode::NobodyListening}, now);
  const auto key = network_->keys.try_emplace(connect.address.port, SimulatedNetwork::kUsualKey);
  session.connected(now, {.key = key.first->second, .addresses = {to_string(connect.address)}});
}

void DelayedSession::hang_up() {
  if (connection_) connection_->client_hung_up = true;
  connection_.reset();
  up_ = down_ = {};
}

std::string DelayedSession::Delay::pass(std::string bytes, Time now) {
  if (!bytes.empty()) chunks_.emplace_back(now + SimulatedNetwork::kLatency, std::move(bytes));
  std::string arrived;
  for (; !chunks_.empty() && chunks_.front().first <= now; chunks_.pop_front()) {
    arrived += chunks_.front().second;
  }
  return arrived;
}

}  // namespace catfish::gui
