#pragma once

#include <memory>
#include <string>
#include <utility>

#include "common/net/asio.hpp"
#include "common/net/connection.hpp"

namespace catfish::net {

/// What the connections that hold a socket have in common. Each pending operation shares ownership
/// of the object, because Asio uses its buffers until the operation has ended.
class SocketConnection : public Connection, public std::enable_shared_from_this<SocketConnection> {
 public:
  virtual TcpSocket& socket() = 0;
  /// Closes at once, and calls nothing back.
  void abandon();
  /// Writes what the kernel takes now, and queues the rest.
  void write(std::string_view bytes);
  bool has_unsent() const final { return !unsent_.empty(); }

 protected:
  /// The queue that write() left is empty again.
  virtual void on_written() = 0;

  /// A completion handler that calls `method`, unless the socket has been closed by then.
  template <typename Derived, typename... Results>
  auto handler(void (Derived::*method)(Results...)) {
    return [self = shared_from_this(), method](Results... results) {
      if (!self->is_abandoned_) (static_cast<Derived&>(*self).*method)(results...);
    };
  }

  /// Closes the socket and tells the owner, who may destroy the handle.
  void end();
  /// As end(), but never from inside this call. A later call replaces the time.
  void end_after(Duration wait);
  bool is_ending() const { return end_timer_ != nullptr; }

  /// How long finish() waits for the peer. Closing with input unread would reset the connection,
  /// and the peer could lose what was sent last.
  static constexpr Duration kLinger = std::chrono::seconds(1);

  Owner* owner() const { return owner_; }
  /// Returns whether it is the first.
  bool set_owner(Owner& owner) { return std::exchange(owner_, &owner) == nullptr; }

 private:
  std::size_t write_some(std::string_view bytes);
  void wait_until_writable();
  void on_writable(ErrorCode error);

  Owner* owner_ = nullptr;
  std::string unsent_;
  std::unique_ptr<asio::steady_timer> end_timer_;
  bool is_abandoned_ = false;
};

/// The owner's handle on a SocketConnection. Destroying it closes the socket.
std::unique_ptr<Connection> handle_of(std::shared_ptr<SocketConnection> connection);

/// Takes the socket out of a handle. No read may be pending, so call it before start() or from
/// on_bytes().
TcpSocket take_socket(std::unique_ptr<Connection> handle);

}  // namespace catfish::net
