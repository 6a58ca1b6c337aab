#include "client/core/connect/known_keys.hpp"

#include <algorithm>

namespace catfish::client {
namespace {

using KeyEntry = KnownKeys::Entry;

std::string key_named(const std::vector<KeyEntry>& entries, const std::string& name) {
  const auto found = std::ranges::find(entries, name, &KeyEntry::name);
  return found == entries.end() ? "" : found->key;
}

void put_last(std::vector<KeyEntry>& entries, const std::string& name, const Peer& peer) {
  bool local = peer.on_this_machine;
  if (const auto old = std::ranges::find(entries, name, &KeyEntry::name); old != entries.end()) {
    local = local && old->on_this_machine;
    entries.erase(old);
  }
  entries.push_back({name, peer.key, local});
  if (std::ranges::count(entries, local, &KeyEntry::on_this_machine) >
      (local ? KnownKeys::kMostLocal : KnownKeys::kMostRemote)) {
    entries.erase(std::ranges::find(entries, local, &KeyEntry::on_this_machine));
  }
}

}  // namespace

std::string KnownKeys::key_of(const std::string& server_id) const {
  return key_named(servers, server_id);
}

std::string KnownKeys::key_at(const std::string& address) const {
  return key_named(addresses, address);
}

std::string KnownKeys::owner_of(const std::string& key) const {
  const auto found = std::ranges::find(servers, key, &Entry::key);
  return found == servers.end() ? "" : found->name;
}

void KnownKeys::add(const TrustedPeer& trusted) {
  for (const std::string& address : trusted.peer.addresses) {
    put_last(addresses, address, trusted.peer);
  }
  if (trusted.server_id.empty()) return;
  // A key has one id, or a server could push all others out by naming a new id each time.
  std::erase_if(servers, [&](const Entry& entry) {
    return entry.key == trusted.peer.key && entry.name != trusted.server_id;
  });
  put_last(servers, trusted.server_id, trusted.peer);
}

}  // namespace catfish::client
