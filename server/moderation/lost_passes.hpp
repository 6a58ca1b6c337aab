#pragma once

#include "server/moderation/sanctions.hpp"

namespace catfish::server {

/// Those who were kicked or banned. Their tokens pass neither the lock nor the password, until they
/// have come back as a newcomer does. They are known by their id, or by their public id.
class LostPasses {
 public:
  explicit LostPasses(StoredValues& values) : list_(values, "lost passes", limits::kLostPasses) {}

  bool include(const Person& person) const { return find(person) != nullptr; }
  void add(const Person& person) {
    if (include({.id = person.id})) return;
    Sanction added;
    added.set_person(person.public_id.bytes());
    list_.add({person.id}, std::move(added));
  }
  void restore(const Person& person) {
    while (const Sanction* lost = find(person)) list_.lift(lost->id());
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
