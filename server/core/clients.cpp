#include "server/core/clients.hpp"

#include "common/net/address.hpp"

namespace catfish::server {

namespace {

constexpr std::size_t kConnectionsPerAddress = 64;

}  // namespace

Client& Clients::add(const std::string& address, std::size_t max_connections, Time now) {
  const auto id = static_cast<ConnectionId>(++last_id_);
  Client& client = *(
      by_id_[id] = std::make_unique<Client>(Client{.id = id, .heard_at = now, .address = address}));
  if (admitted_ >= max_connections) {
    client.admission = Admission::ServerFull;
  } else if (admitted_by_address_[address] >= kConnectionsPerAddress &&
             !net::is_loopback(address)) {
    client.admission = Admission::AddressFull;
  } else {
    admit(client);
  }
  return client;
}

void Clients::admit(Client& client) {
  client.admission = Admission::Admitted;
  ++admitted_;
  ++admitted_by_address_[client.address];
}

Client* Clients::find(ConnectionId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second.get();
}

void Clients::greet(Client& client, std::string token_hash) {
  client.token_hash = std::move(token_hash);
  ++greeted_;
}

void Clients::send(Client& client, std::string_view frames) {
  if (client.closing) return;
  if (client.outbox.size() + frames.size() > kMaxUnsentBytes) return hang_up(client);
  client.outbox += frames;
  note_output(client);
}

void Clients::send(Client& client, const google::protobuf::MessageLite& message) {
  send(client, wire::frame(message));
}

void Clients::hang_up(Client& client) {
  if (std::exchange(client.closing, true)) return;
  departures_.push_back(&client);
  note_output(client);
}

Client* Clients::next_departure() {
  if (departures_.empty()) return nullptr;
  Client* client = departures_.back();
  departures_.pop_back();
  return client;
}

void Clients::flush(Transport& transport) {
  for (Client* client : to_flush_) {
    client->awaits_flush = false;
    if (!client->outbox.empty()) transport.send(client->id, client->outbox);
    wire::clear_and_shrink(client->outbox);
    if (!client->closing) continue;
    transport.finish(client->id);
    forget(*client);
  }
  to_flush_.clear();
}

void Clients::note_output(Client& client) {
  if (!std::exchange(client.awaits_flush, true)) to_flush_.push_back(&client);
}

void Clients::forget(const Client& client) {
  if (client.is_greeted()) --greeted_;
  if (client.admission == Admission::Admitted) {
    --admitted_;
    if (--admitted_by_address_[client.address] == 0) admitted_by_address_.erase(client.address);
  }
  const ConnectionId id = client.id;
  by_id_.erase(id);
}

}  // namespace catfish::server
