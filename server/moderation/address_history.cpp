#include "server/moderation/address_history.hpp"

#include <algorithm>

#include "common/fair/hash.hpp"
#include "common/net/address.hpp"
#include "server/base/limits.hpp"

namespace catfish::server {
namespace {

using AddressEntry = v1::StoredAddresses::Entry;

constexpr const char* kAddressesValue = "addresses";

/// The device, since a new name alone must not make someone look like two people.
std::string visitor_key(const Guest& guest) {
  const ShortId& device = guest.person.device;
  return (device.empty() ? ShortId(fair::sha256(guest.name_as_typed())) : device).bytes();
}

}  // namespace

AddressHistory::AddressHistory(StoredValues& values)
    : values_(&values), stored_(values.take<v1::StoredAddresses>(kAddressesValue)) {}

void AddressHistory::note_visit(const Guest& guest) {
  if (guest.address.empty() || net::is_loopback(guest.address)) return;
  auto& entries = *stored_.mutable_entries();
  const auto known = std::ranges::find(entries, guest.address, &AddressEntry::address);
  if (known == entries.end()) {
    if (entries.size() >= limits::kAddressesRemembered) entries.DeleteSubrange(0, 1);
    AddressEntry& added = *entries.Add();
    added.set_address(guest.address);
    added.set_only_visitor(visitor_key(guest));
  } else if (known->only_visitor().empty() || known->only_visitor() == visitor_key(guest)) {
    return;
  } else {
    known->clear_only_visitor();
  }
  values_->save(kAddressesValue, stored_);
}

bool AddressHistory::has_had_others_than(const Guest& guest) const {
  return std::ranges::any_of(stored_.entries(), [&](const AddressEntry& entry) {
    return entry.address() == guest.address && entry.only_visitor() != visitor_key(guest);
  });
}

}  // namespace catfish::server
