#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "catfish/v1/host.pb.h"
#include "server/core/clients.hpp"
#include "server/core/short_id.hpp"

namespace catfish::server {

using GuestId = std::uint64_t;

/// What is kept of a connection that has ended.
struct Departure {
  std::string token_hash;
  std::string address;  ///< Empty for a seat that came from the store.
  Time at;
  std::list<GuestId>::iterator in_line;
};

/// Someone whom the host can see. They have either a client or a departure.
struct Guest {
  GuestId id = 0;
  std::string name;
  ShortId device;  ///< Both are empty for someone who is only a name.
  ShortId person;
  Client* client = nullptr;
  std::unique_ptr<Departure> departure;
  v1::Role role = v1::ROLE_UNSPECIFIED;
  bool is_host = false;
  bool is_renamed = false;

  const std::string& token_hash() const {
    return client != nullptr ? client->token_hash : departure->token_hash;
  }
  const std::string& address() const {
    return client != nullptr ? client->address : departure->address;
  }
};

/// Everyone who is here or was a short while ago, by id and by name.
class Guests {
 public:
  using HoldsSeat = std::function<bool(const Guest&)>;

  /// The id must not be in use.
  Guest& add(GuestId id, std::string name);
  void remove(Guest& guest);
  Guest* find(GuestId id);
  const std::map<GuestId, Guest>& by_id() const { return by_id_; }

  void connect(Guest& guest, Client& client);
  void disconnect(Guest& guest, Departure departure);
  /// Only this may change a name or a person.
  void set_person(Guest& guest, std::string name, ShortId person);
  /// Forgets a few of those who left long ago or are over the limit, unless they hold a seat.
  void forget_some(Time now, const HoldsSeat& holds_seat);

  /// A few of the guests with this name: those whose ids are nearest to `person`.
  std::vector<Guest*> namesakes(const std::string& name, ShortId person) const;
  /// What tells this person from the others of that name. Empty if there are none.
  std::string tag_of(const std::string& name, ShortId person) const;

 private:
  std::map<GuestId, Guest> by_id_;
  std::vector<Guest*> by_name_;  ///< Sorted by name, person and id.
  std::list<GuestId> departed_;  ///< The earliest first.
};

}  // namespace catfish::server
