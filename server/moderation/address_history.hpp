#pragma once

#include "server/base/stored_values.hpp"
#include "server/people/people.hpp"

namespace catfish::server {

/// Remembers whether more than one person has come from an address, such as a router's. A ban or a
/// mute must not reach such an address.
class AddressHistory {
 public:
  explicit AddressHistory(StoredValues& values);

  void note_visit(const Guest& guest);
  bool has_had_others_than(const Guest& guest) const;

 private:
  StoredValues* values_;
  v1::StoredAddresses stored_;
};

}  // namespace catfish::server
