#include "common/net/tcp_connection.hpp"

#include <string>
#include <vector>

#include "common/wire/limits.hpp"

namespace catfish::net {
namespace {

// Most reads are a dozen bytes. The largest bounds what one peer can ask for in a turn of the loop.
constexpr std::size_t kSmallestRead = 128;
constexpr std::size_t kLargestRead = 8192;
// Left alone, the kernel would queue megabytes for a peer that never reads.
constexpr int kKernelQueueBytes = 64 * 1024;
constexpr Duration kLinger = std::chrono::seconds(1);

/// Shared with the handlers that Asio holds, so it can outlive its TcpConnection.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  explicit Stream(TcpSocket socket) : socket_(std::move(socket)) {
    ErrorCode ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    socket_.set_option(asio::socket_base::send_buffer_size(kKernelQueueBytes), ignored);
    socket_.non_blocking(true, ignored);
  }

  void start(Connection::Owner& owner) {
    if (std::exchange(owner_, &owner) == nullptr) read(shared_from_this());
  }

  void abandon() {
    owner_ = nullptr;
    close();
  }

  void send(std::string_view bytes) {
    if (finishing_ || !socket_.is_open()) return;
    const bool was_idle = unsent_.empty();
    if (was_idle) bytes.remove_prefix(write_some(bytes));
    if (bytes.empty()) return;
    if (unsent_.size() + bytes.size() > kMaxUnsentBytes) return close();
    unsent_ += bytes;
    if (was_idle) write_when_possible();
  }

  bool has_unsent() const { return !unsent_.empty(); }

  void finish() {
    if (std::exchange(finishing_, true)) return;
    linger_ = std::make_unique<asio::steady_timer>(socket_.get_executor(), kLinger);
    linger_->async_wait([self = shared_from_this()](ErrorCode) { self->close(); });
    if (unsent_.empty()) stop_sending();
  }

 private:
  void read(std::shared_ptr<Stream> self) {
    socket_.async_read_some(asio::buffer(input_),
                            [self = std::move(self)](ErrorCode error, std::size_t size) mutable {
                              Stream& stream = *self;
                              if (stream.take_input(error, size)) stream.read(std::move(self));
                            });
  }

  // Every way of closing ends here, so the owner hears of it once.
  bool take_input(ErrorCode error, std::size_t size) {
    if (owner_ == nullptr) return false;
    if (error) {
      close();
      std::exchange(owner_, nullptr)->on_closed();
      return false;
    }
    if (!finishing_) owner_->on_bytes({input_.data(), size});
    if (size == input_.size() && size < kLargestRead) {
      input_ = std::vector<char>(4 * size);
    } else if (size < kSmallestRead && input_.size() > kSmallestRead) {
      input_ = std::vector<char>(kSmallestRead);
    }
    return true;
  }

  /// How many bytes are dealt with. Those for a broken link are dropped; the reader will notice.
  std::size_t write_some(std::string_view bytes) {
    ErrorCode error;
    const std::size_t written = socket_.write_some(asio::buffer(bytes.data(), bytes.size()), error);
    return error && error != asio::error::would_block ? bytes.size() : written;
  }

  void write_when_possible() {
    socket_.async_wait(TcpSocket::wait_write, [self = shared_from_this()](ErrorCode) {
      self->unsent_.erase(0, self->write_some(self->unsent_));
      if (!self->unsent_.empty()) return self->write_when_possible();
      self->unsent_.shrink_to_fit();
      if (self->finishing_) return self->stop_sending();
      if (self->owner_ != nullptr) self->owner_->on_sent();
    });
  }

  void stop_sending() {
    ErrorCode ignored;
    socket_.shutdown(TcpSocket::shutdown_send, ignored);
  }

  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
    linger_.reset();
  }

  TcpSocket socket_;
  Connection::Owner* owner_ = nullptr;
  std::vector<char> input_ = std::vector<char>(kSmallestRead);
  std::string unsent_;
  bool finishing_ = false;
  std::unique_ptr<asio::steady_timer> linger_;
};

class TcpConnection final : public Connection {
 public:
  explicit TcpConnection(TcpSocket socket) : stream_(std::make_shared<Stream>(std::move(socket))) {}
  TcpConnection(const TcpConnection&) = delete;
  TcpConnection& operator=(const TcpConnection&) = delete;
  ~TcpConnection() override { stream_->abandon(); }

  void start(Owner& owner) override { stream_->start(owner); }
  void send(std::string_view bytes) override { stream_->send(bytes); }
  bool has_unsent() const override { return stream_->has_unsent(); }
  void finish() override { stream_->finish(); }

 private:
  std::shared_ptr<Stream> stream_;
};

}  // namespace

std::unique_ptr<Connection> make_tcp_connection(TcpSocket socket) {
  return std::make_unique<TcpConnection>(std::move(socket));
}

}  // namespace catfish::net
