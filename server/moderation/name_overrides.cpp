#include "server/moderation/name_overrides.hpp"

namespace catfish::server {
namespace {

BanKeys keys_without_address(const Guest& guest) {
  return {guest.person.id, guest.token, guest.person.device};
}

}  // namespace

const Sanction* NameOverrides::find(const Guest& guest, bool is_seats_name) const {
  for (const Sanction& one : list_.all()) {
    const bool has_that_name = one.name() == guest.name_as_typed() ||
                               (is_seats_name && (one.new_name() == guest.person.name ||
                                                  covers(one, {.token = guest.token})));
    if (has_that_name && covers(one, keys_without_address(guest))) return &one;
  }
  return nullptr;
}

void NameOverrides::apply_to(Guest& guest, bool is_seats_name) const {
  const Sanction* found = find(guest, is_seats_name && !guest.is_renamed());
  if (found == nullptr) return;
  guest.typed_name = found->name();
  guest.person.name = found->new_name();
}

void NameOverrides::rename(Guest& guest, const std::string& name) {
  if (const Sanction* earlier = find(guest, false)) list_.lift(earlier->id());
  guest.typed_name = guest.name_as_typed();
  guest.person.name = name;
  Sanction added;
  added.set_name(guest.typed_name);
  added.set_new_name(name);
  added.set_person(guest.person.public_id.bytes());
  list_.add(keys_without_address(guest), std::move(added));
}

std::map<ShortId, std::string> NameOverrides::by_public_id() const {
  std::map<ShortId, std::string> names;
  for (const Sanction& one : list_.all()) {
    if (!one.person().empty()) names[ShortId(one.person())] = one.new_name();
  }
  return names;
}

}  // namespace catfish::server
