#pragma once

#include <memory>

#include "common/net/asio.hpp"
#include "common/net/connection.hpp"

namespace catfish::net {

/// Its finish() discards input for up to a second before it closes. Closing with input unread
/// would reset the connection, and the peer could lose what was sent last.
std::unique_ptr<Connection> make_tcp_connection(TcpSocket socket);

}  // namespace catfish::net
