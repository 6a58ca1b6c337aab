#include "client/core/connect/server_list.hpp"

#include <algorithm>

#include "common/text/utf8.hpp"
#include "common/wire/datagram.hpp"

namespace catfish::client {
namespace {

// Wi-Fi loses broadcasts, so a server may miss a few searches before it is taken off the list.
constexpr Duration kForgetAfter{2600};
constexpr std::size_t kMostServers = 200;

/// Lower is better: the address that also works for friends, and is shortest to read.
int address_rank(const std::string& host) {
  if (net::is_loopback(host)) return 1;
  return net::is_v6(host) ? 2 : 0;
}

FoundServer read_server(const v1::Announcement& reply, const std::string& sender) {
  const std::uint32_t version = reply.protocol_version();
  return {.id = reply.server_id(),
          .name = text::printable(reply.name(), kMaxServerNameLength),
          .address = {sender, static_cast<std::uint16_t>(reply.port())},
          .people = reply.people(),
          .open_matches = reply.open_matches(),
          .running_matches = reply.running_matches(),
          .only_open_match = reply.only_open_match(),
          .locked = reply.locked(),
          .fit = version == kProtocolVersion  ? VersionFit::Fits
                 : version > kProtocolVersion ? VersionFit::UpdateThisGame
                                              : VersionFit::UpdateTheServer};
}

}  // namespace

std::string ServerList::query() const {
  return wire::search_datagram(nonce_);
}

std::optional<FoundServer> ServerList::receive(std::string_view datagram, const std::string& sender,
                                               Time now) {
  const std::optional<v1::Announcement> reply = wire::read_announcement(datagram);
  if (!reply || reply->nonce() != nonce_ || reply->port() == 0 || reply->port() > UINT16_MAX)
    return std::nullopt;
  std::erase_if(sightings_, [&](const Sighting& old) { return now - old.heard_at > kForgetAfter; });

  FoundServer server = read_server(*reply, sender);
  Sighting latest{server, now, now};
  const auto known = std::ranges::find_if(sightings_, [&](const Sighting& old) {
    return old.server.id == latest.server.id && old.server.address.port == reply->port();
  });
  if (known == sightings_.end()) {
    if (sightings_.size() < kMostServers) sightings_.push_back(std::move(latest));
    return server;
  }
  const std::string& host = known->server.address.host;
  if (host != sender && now - known->address_heard_at <= kForgetAfter &&
      address_rank(host) <= address_rank(sender)) {
    latest.server.address.host = host;
    latest.address_heard_at = known->address_heard_at;
  }
  *known = std::move(latest);
  return server;
}

std::vector<FoundServer> ServerList::servers(Time now) const {
  std::vector<FoundServer> servers;
  for (const Sighting& sighting : sightings_) {
    if (now - sighting.heard_at <= kForgetAfter) servers.push_back(sighting.server);
  }
  return servers;
}

}  // namespace catfish::client
