#include "common/net/socket_connection.hpp"

#include "common/wire/limits.hpp"

namespace catfish::net {
namespace {

class SocketHandle final : public Connection {
 public:
  explicit SocketHandle(std::shared_ptr<SocketConnection> connection)
      : connection_(std::move(connection)) {}
  SocketHandle(const SocketHandle&) = delete;
  SocketHandle& operator=(const SocketHandle&) = delete;
  ~SocketHandle() override { connection_->abandon(); }

  void start(Owner& owner) override { connection_->start(owner); }
  void send(std::string_view bytes) override { connection_->send(bytes); }
  bool has_unsent() const override { return connection_->has_unsent(); }
  void finish() override { connection_->finish(); }

  TcpSocket& socket() { return connection_->socket(); }

 private:
  std::shared_ptr<SocketConnection> connection_;
};

}  // namespace

void SocketConnection::abandon() {
  is_abandoned_ = true;
  ErrorCode ignored;
  socket().close(ignored);
  end_timer_.reset();
}

void SocketConnection::write(std::string_view bytes) {
  if (unsent_.empty()) {
    bytes.remove_prefix(write_some(bytes));
    if (bytes.empty()) return;
    wait_until_writable();
  }
  unsent_ += bytes;
  if (unsent_.size() > kMaxUnsentBytes) end_after({});
}

/// How many bytes are dealt with. Those for a broken link are dropped; the read will notice it.
std::size_t SocketConnection::write_some(std::string_view bytes) {
  ErrorCode error;
  const std::size_t size = socket().write_some(asio::buffer(bytes.data(), bytes.size()), error);
  return error && error != asio::error::would_block ? bytes.size() : size;
}

void SocketConnection::wait_until_writable() {
  socket().async_wait(asio::socket_base::wait_write, handler(&SocketConnection::on_writable));
}

void SocketConnection::on_writable(ErrorCode /*error*/) {
  unsent_.erase(0, write_some(unsent_));
  if (!unsent_.empty()) return wait_until_writable();
  unsent_.shrink_to_fit();
  on_written();
}

void SocketConnection::end() {
  abandon();
  if (owner_ != nullptr) owner_->on_closed();
}

void SocketConnection::end_after(Duration wait) {
  if (is_abandoned_) return;
  end_timer_ = std::make_unique<asio::steady_timer>(socket().get_executor(), wait);
  end_timer_->async_wait([self = shared_from_this()](ErrorCode error) {
    if (!error && !self->is_abandoned_) self->end();
  });
}

std::unique_ptr<Connection> handle_of(std::shared_ptr<SocketConnection> connection) {
  return std::make_unique<SocketHandle>(std::move(connection));
}

TcpSocket take_socket(std::unique_ptr<Connection> handle) {
  return std::move(dynamic_cast<SocketHandle&>(*handle).socket());
}

}  // namespace catfish::net
