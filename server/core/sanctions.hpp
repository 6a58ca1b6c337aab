#pragma once

#include <string>

#include "server/core/guests.hpp"
#include "server/core/stored_values.hpp"

namespace catfish::server {

/// The ways in which someone is known again. An empty one matches nothing.
struct Marks {
  GuestId guest = 0;
  std::string token_hash;
  std::string device;
  std::string address;
};

/// Loopback is left out: it is the host's own address.
Marks marks_of(const Guest& guest);

using Sanction = v1::StoredSanction;

/// One list of what the host has done to people: bans, mutes, kicks or new names. Every change is
/// saved.
class Sanctions {
 public:
  /// Two whole lists and a page of guests must fit in a frame.
  static constexpr int kMost = 100;

  Sanctions(StoredValues& values, std::string key);

  /// These stay valid until the list changes.
  const Sanction* covering(const Marks& marks) const;
  const Sanction* find(std::uint64_t id) const;
  const auto& all() const { return stored_.sanctions(); }
  bool is_full() const { return stored_.sanctions_size() >= kMost; }

  /// A full list loses its oldest. Returns the id.
  std::uint64_t add(const Marks& marks, const std::string& name, UnixTime since,
                    const std::string& new_name = "", const std::string& person = "");
  void lift(std::uint64_t id);

 private:
  StoredValues* values_;
  std::string key_;
  v1::StoredSanctions stored_;
};

}  // namespace catfish::server
