#pragma once

#include <functional>
#include <list>

#include "client/io/lan_search.hpp"
#include "client/io/peer_dial.hpp"

namespace catfish::client {

/// Looks for one server on the LAN. Any machine can announce that server's id, so this checks the
/// key of each one that does. The checks run in parallel, and send only the TLS handshake.
class ServerFinder {
 public:
  struct Callbacks {
    std::function<bool(const Peer&)> is_trusted;
    /// It must not destroy this object.
    std::function<void(const net::Address&)> found;
  };

  ServerFinder(net::Loop& loop, std::string server_id, Callbacks callbacks);

 private:
  struct Candidate {
    net::Address address;
    Time since;
    std::optional<PeerDial> dial;
  };

  void try_out(const FoundServer& server);

  net::Loop* loop_;
  std::string server_id_;
  Callbacks callbacks_;
  std::list<Candidate> candidates_;
  Time rests_until_;
  LanSearch search_;
};

}  // namespace catfish::client
