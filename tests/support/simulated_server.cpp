#include "tests/support/simulated_server.hpp"

#include <spdlog/spdlog.h>

namespace catfish::testing {

SimulatedServer::SimulatedServer(server::Options options, std::uint64_t seed,
                                 const std::filesystem::path& file)
    : rng(seed), store(file), options_(std::move(options)) {
  spdlog::set_level(spdlog::level::off);
  start();
}

SimulatedServer::SimulatedServer(server::Options options, std::unique_ptr<server::Store> its_store)
    : rng(1), store(std::move(its_store)), options_(std::move(options)) {
  spdlog::set_level(spdlog::level::off);
  start();
}

std::shared_ptr<SimulatedConnection> SimulatedServer::connect(const std::string& address) {
  if (!hub_) return nullptr;
  const server::ConnectionId id = hub_->open(address, now_);
  if (encrypts) hub_->mark_encrypted(id);
  return connections_[id] =
             std::make_shared<SimulatedConnection>(SimulatedConnection{id, ++connections_made_});
}

bool SimulatedServer::carry_up(SimulatedConnection& connection, std::size_t most) {
  if (connection.server_hung_up || connection.stalled ||
      (connection.up.empty() && !connection.client_hung_up))
    return false;
  if (connection.up.empty()) {
    connection.server_hung_up = true;
    hub_->closed(connection.id, now_);
  } else {
    const std::string_view bytes = std::string_view(connection.up).substr(0, most);
    if (tap_requests) tap_requests(connection, bytes);
    hub_->receive(connection.id, bytes, now_);
    connection.up.erase(0, most);
  }
  return true;
}

void SimulatedServer::flush() {
  try {
    if (hub_) hub_->flush(*this);
    while (hub_ && hub_->deadline() <= now_) {
      hub_->tick(now_);
      hub_->flush(*this);
    }
  } catch (const Killed&) {
    kill();
  }
}

void SimulatedServer::settle() {
  for (bool busy = true; busy;) {
    busy = false;
    for (const std::shared_ptr<SimulatedConnection>& connection : connections())
      busy = carry_up(*connection) || busy;
    flush();
    for (Endpoint* endpoint : endpoints_) busy = endpoint->work() || busy;
  }
}

void SimulatedServer::wait(Duration length) {
  settle();
  for (const Time end = now_ + length; now_ < end;) {
    now_ = std::min(end, now_ + Duration(250));
    tick();
    settle();
  }
}

void SimulatedServer::tick() {
  if (hub_) hub_->tick(now_);
}

void SimulatedServer::kill() {
  hub_.reset();
  store.kill_at_next_commit = false;
  for (const auto& [id, connection] : std::exchange(connections_, {}))
    connection->server_hung_up = true;
}

void SimulatedServer::stop() {
  store.kill_at_next_commit = false;
  hub_->stop(*this, now_);
  kill();
}

void SimulatedServer::start() {
  const auto since_1970 = [this] {
    return std::chrono::microseconds(std::chrono::years(56) + now_.time_since_epoch());
  };
  hub_.emplace(options_, server::Environment{rng.entropy(), since_1970}, store, now_);
}

void SimulatedServer::interrupt_at_random() {
  if (rng.one_in(3)) return skip(std::chrono::minutes(1));
  rng.one_in(2) ? kill() : stop();
  start();
}

std::vector<std::shared_ptr<SimulatedConnection>> SimulatedServer::connections() const {
  std::vector<std::shared_ptr<SimulatedConnection>> all;
  all.reserve(connections_.size());
  for (const auto& [id, connection] : connections_) all.push_back(connection);
  return all;
}

void SimulatedServer::send(server::ConnectionId id, std::string_view bytes) {
  SimulatedConnection& connection = *connections_.at(id);
  if (tap) tap(connection, bytes);
  connection.down += bytes;
}

void SimulatedServer::finish(server::ConnectionId id) {
  connections_.at(id)->server_hung_up = true;
  connections_.erase(id);
}

std::vector<v1::ServerMessage> messages_in(std::string_view frames) {
  wire::FrameReader reader(kMaxServerFrame);
  reader.feed(frames);
  std::vector<v1::ServerMessage> messages;
  while (const std::optional<std::string_view> frame = reader.next()) {
    if (!wire::parse(*frame, messages.emplace_back()))
      throw std::logic_error("an unparsable frame");
  }
  if (reader.broken() || reader.unread() != 0) throw std::logic_error("a broken frame");
  return messages;
}

}  // namespace catfish::testing
