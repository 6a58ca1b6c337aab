#include "server/lobby/deserted_rooms.hpp"

namespace catfish::server {

void DesertedRooms::add(RoomId room, const std::string& address) {
  if (!entries_.try_emplace(room, Entry{++arrivals_, address}).second) return;
  all_.emplace(arrivals_, room);
  if (address.empty()) return;
  Order& own = by_address_[address];
  own.emplace(arrivals_, room);
  if (own.size() > limits_.by_address) addresses_over_limit_.insert(address);
}

void DesertedRooms::remove(RoomId room) {
  const auto node = entries_.extract(room);
  if (node.empty()) return;
  const auto& [arrival, address] = node.mapped();
  all_.erase({arrival, room});
  if (address.empty()) return;
  Order& own = by_address_.at(address);
  own.erase({arrival, room});
  if (own.size() <= limits_.by_address) addresses_over_limit_.erase(address);
  if (own.empty()) by_address_.erase(address);
}

std::optional<RoomId> DesertedRooms::oldest_over_a_limit() const {
  if (!addresses_over_limit_.empty()) {
    return by_address_.at(*addresses_over_limit_.begin()).begin()->second;
  }
  if (all_.size() > limits_.in_all) return all_.begin()->second;
  return std::nullopt;
}

}  // namespace catfish::server
