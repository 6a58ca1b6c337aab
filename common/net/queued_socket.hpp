#pragma once

// clang-format off
#include "common/net/socket_connection.hpp"
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>
// clang-format on

namespace catfish::net {

/// A socket for Beast whose writes go to the connection's queue. A write never blocks and takes all
/// the bytes, so a message can be sent with Beast's synchronous write, even while a read is
/// pending. The asynchronous one costs far more.
class QueuedSocket : public TcpSocket {
 public:
  QueuedSocket(TcpSocket socket, SocketConnection& connection)
      : TcpSocket(std::move(socket)), connection_(&connection) {}

  template <typename Buffers>
  std::size_t write_some(const Buffers& buffers) {
    const std::string bytes = boost::beast::buffers_to_string(buffers);
    connection_->write(bytes);
    return bytes.size();
  }

  template <typename Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    error.clear();
    return write_some(buffers);
  }

  /// Beast reads nothing more until its pong is written. So waiting here holds back a peer that
  /// sends pings and never reads. And after its close frame, Beast shuts the socket down.
  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    auto complete = [size = write_some(buffers), handler = std::move(handler)](
                        ErrorCode error = {}) mutable { handler(error, size); };
    if (connection_->has_unsent()) return wait_until_written(std::move(complete));
    asio::post(get_executor(), std::move(complete));
  }

  /// One buffer takes a cheaper system call than a list of them does.
  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    TcpSocket::async_read_some(boost::beast::buffers_front(buffers), std::move(handler));
  }

 private:
  template <typename Handler>
  void wait_until_written(Handler complete) {
    async_wait(wait_write, [this, complete = std::move(complete)](ErrorCode error) mutable {
      if (!error && connection_->has_unsent()) return wait_until_written(std::move(complete));
      complete(error);
    });
  }

  SocketConnection* connection_;
};

/// Beast looks for a function of this name.
template <typename Handler>
void async_teardown(boost::beast::role_type role, QueuedSocket& socket, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, static_cast<TcpSocket&>(socket),
                                          std::forward<Handler>(handler));
}

}  // namespace catfish::net
