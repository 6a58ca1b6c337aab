#pragma once

#include <memory>

#include "common/net/asio.hpp"
#include "common/net/connection.hpp"

namespace catfish::net {

std::unique_ptr<Connection> make_tcp_connection(TcpSocket socket);

}  // namespace catfish::net
