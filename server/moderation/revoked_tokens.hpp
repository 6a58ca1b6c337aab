#pragma once

#include "server/moderation/sanctions.hpp"

namespace catfish::server {

/// Those who were kicked or banned, by their id or their public id. Their tokens don't get them
/// past a locked door or the password until they have been admitted again as newcomers.
class RevokedTokens {
 public:
  /// The name of the list is its key in the store.
  explicit RevokedTokens(StoredValues& values)
      : list_(values, "lost passes", limits::kRevokedTokens) {}

  bool include(const Person& person) const { return find(person) != nullptr; }
  void add(const Person& person) {
    if (include({.id = person.id})) return;
    Sanction added;
    added.set_person(person.public_id.bytes());
    list_.add({person.id}, std::move(added));
  }
  void restore(const Person& person) {
    while (const Sanction* revoked = find(person)) list_.lift(revoked->id());
  }

 private:
  const Sanction* find(const Person& person) const {
    for (const Sanction& one : list_.all()) {
      const bool has_public_id =
          !person.public_id.empty() && ShortId(one.person()) == person.public_id;
      if (has_public_id || one.guest() == person.id) return &one;
    }
    return nullptr;
  }

  Sanctions list_;
};

}  // namespace catfish::server
