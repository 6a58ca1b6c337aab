#include "server/core/clients.hpp"

namespace catfish::server {

Client& Clients::add(const std::string& address, Time now) {
  const auto id = static_cast<ConnectionId>(++last_id_);
  ++by_address_[address];
  return by_id_[id] = {.id = id, .heard_at = now, .address = address};
}

Client* Clients::find(ConnectionId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

void Clients::greet(Client& client, std::string token_hash, std::string name) {
  client.token_hash = std::move(token_hash);
  client.name = std::move(name);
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

void Clients::flush(Outlet& outlet) {
  for (Client* client : to_flush_) {
    client->awaits_flush = false;
    if (!client->outbox.empty()) outlet.send(client->id, client->outbox);
    wire::clear_and_shrink(client->outbox);
    if (!client->closing) continue;
    outlet.finish(client->id);
    forget(*client);
  }
  to_flush_.clear();
}

void Clients::note_output(Client& client) {
  if (!std::exchange(client.awaits_flush, true)) to_flush_.push_back(&client);
}

void Clients::forget(const Client& client) {
  if (client.is_greeted()) --greeted_;
  if (--by_address_[client.address] == 0) by_address_.erase(client.address);
  const ConnectionId id = client.id;
  by_id_.erase(id);
}

}  // namespace catfish::server
