#include "server/core/visitors.hpp"

namespace catfish::server {

Visitor& Visitors::add(const std::string& address, Time now) {
  const auto id = static_cast<ConnectionId>(++last_id_);
  ++by_address_[address];
  return by_id_[id] = {.id = id, .heard_at = now, .address = address};
}

Visitor* Visitors::find(ConnectionId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

void Visitors::greet(Visitor& visitor, std::string token_hash, std::string name) {
  visitor.token_hash = std::move(token_hash);
  visitor.name = std::move(name);
  ++greeted_;
}

void Visitors::send(Visitor& visitor, std::string_view frames) {
  if (visitor.closing) return;
  if (visitor.outbox.size() + frames.size() > kMaxUnsentBytes) return hang_up(visitor);
  visitor.outbox += frames;
  note_output(visitor);
}

void Visitors::send(Visitor& visitor, const google::protobuf::MessageLite& message) {
  send(visitor, wire::frame(message));
}

void Visitors::hang_up(Visitor& visitor) {
  if (std::exchange(visitor.closing, true)) return;
  departures_.push_back(&visitor);
  note_output(visitor);
}

Visitor* Visitors::next_departure() {
  if (departures_.empty()) return nullptr;
  Visitor* visitor = departures_.back();
  departures_.pop_back();
  return visitor;
}

void Visitors::flush(Outlet& outlet) {
  for (Visitor* visitor : to_flush_) {
    visitor->awaits_flush = false;
    if (!visitor->outbox.empty()) outlet.send(visitor->id, visitor->outbox);
    wire::clear_and_shrink(visitor->outbox);
    if (!visitor->closing) continue;
    outlet.finish(visitor->id);
    forget(*visitor);
  }
  to_flush_.clear();
}

void Visitors::note_output(Visitor& visitor) {
  if (!std::exchange(visitor.awaits_flush, true)) to_flush_.push_back(&visitor);
}

void Visitors::forget(const Visitor& visitor) {
  if (visitor.is_greeted()) --greeted_;
  if (--by_address_[visitor.address] == 0) by_address_.erase(visitor.address);
  const ConnectionId id = visitor.id;
  by_id_.erase(id);
}

}  // namespace catfish::server
