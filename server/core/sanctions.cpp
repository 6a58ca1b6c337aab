#include "server/core/sanctions.hpp"

#include <algorithm>

#include "common/net/address.hpp"

namespace catfish::server {
namespace {

bool same_mark(const std::string& one, const std::string& another) {
  return !one.empty() && one == another;
}

}  // namespace

Marks marks_of(const Guest& guest) {
  return {guest.id, guest.token_hash(), guest.device.bytes(),
          net::is_loopback(guest.address()) ? "" : guest.address()};
}

Sanctions::Sanctions(StoredValues& values, std::string key)
    : values_(&values), key_(std::move(key)), stored_(values.take<v1::StoredSanctions>(key_)) {}

const Sanction* Sanctions::covering(const Marks& marks) const {
  for (const Sanction& one : all()) {
    if ((marks.guest != 0 && one.guest() == marks.guest) ||
        same_mark(one.token_hash(), marks.token_hash) || same_mark(one.device(), marks.device) ||
        same_mark(one.address(), marks.address)) {
      return &one;
    }
  }
  return nullptr;
}

const Sanction* Sanctions::find(std::uint64_t id) const {
  for (const Sanction& one : all()) {
    if (one.id() == id) return &one;
  }
  return nullptr;
}

std::uint64_t Sanctions::add(const Marks& marks, const std::string& name, UnixTime since,
                             const std::string& new_name, const std::string& person) {
  if (is_full()) stored_.mutable_sanctions()->DeleteSubrange(0, 1);
  stored_.set_last_id(stored_.last_id() + 1);
  Sanction& added = *stored_.add_sanctions();
  added.set_id(stored_.last_id());
  added.set_guest(marks.guest);
  added.set_token_hash(marks.token_hash);
  added.set_device(marks.device);
  added.set_address(marks.address);
  added.set_name(name);
  added.set_since(since);
  added.set_new_name(new_name);
  added.set_person(person);
  values_->save(key_, stored_);
  return added.id();
}

void Sanctions::lift(std::uint64_t id) {
  const auto found =
      std::find_if(all().begin(), all().end(), [&](const Sanction& one) { return one.id() == id; });
  if (found == all().end()) return;
  stored_.mutable_sanctions()->erase(found);
  values_->save(key_, stored_);
}

}  // namespace catfish::server
