#pragma once

#include "common/net/loop.hpp"
#include "common/net/tls_key.hpp"
#include "server/app/connection_kinds.hpp"
#include "server/app/handshake_queue.hpp"

namespace catfish::server {

/// The TLS side of the port. It signs one handshake in a turn of the loop, so that many of them
/// delay no move. It must outlive the connections that it makes.
class TlsServer {
 public:
  TlsServer(net::Loop& loop, net::TlsKey key);

  ConnectionKind kind();

 private:
  void take_step();

  net::TlsKey key_;
  HandshakeQueue queue_;
  net::Timer timer_;
};

/// Matches any bytes, so it must be the last kind. It answers with a final refusal.
ConnectionKind refusal_of_plain_frames();

}  // namespace catfish::server
