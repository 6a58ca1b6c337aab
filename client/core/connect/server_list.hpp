#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/address.hpp"

namespace catfish::client {

enum class VersionFit : std::uint8_t { Fits, UpdateThisGame, UpdateTheServer };

struct FoundServer {
  std::string id;
  std::string name;
  net::Address address;
  std::uint32_t people = 0;
  std::uint32_t open_matches = 0;
  std::uint32_t running_matches = 0;
  MatchId only_open_match = 0;  ///< Set when exactly one match has a free seat.
  bool locked = false;
  VersionFit fit = VersionFit::Fits;

  friend bool operator==(const FoundServer&, const FoundServer&) = default;
};

/// The servers that answer a LAN search, as they come and go.
class ServerList {
 public:
  explicit ServerList(std::uint64_t nonce) : nonce_(nonce) {}

  /// The datagram to broadcast.
  std::string query() const;
  /// Returns the reply, with its sender's address. Anything but a reply to our query is ignored.
  std::optional<FoundServer> receive(std::string_view datagram, const std::string& sender,
                                     Time now);
  std::vector<FoundServer> servers(Time now) const;

 private:
  struct Sighting {
    FoundServer server;
    Time heard_at;
    Time address_heard_at;
  };

  std::uint64_t nonce_;
  std::vector<Sighting> sightings_;
};

}  // namespace catfish::client
