#include "common/net/tcp_connection.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <string>

#include "common/net/socket_poller.hpp"
#include "common/wire/limits.hpp"

namespace catfish::net {
namespace {

// Left alone, the kernel would queue megabytes for a peer that never reads.
constexpr int kKernelQueueBytes = 64 * 1024;
constexpr Duration kLinger = std::chrono::seconds(1);

class TcpConnection final : public Connection, private SocketPoller::Socket {
 public:
  explicit TcpConnection(TcpSocket socket)
      : poller_(&asio::use_service<SocketPoller>(socket.get_executor().context())) {
    ErrorCode ignored;
    socket.set_option(asio::ip::tcp::no_delay(true), ignored);
    socket.set_option(asio::socket_base::send_buffer_size(kKernelQueueBytes), ignored);
    descriptor_ = socket.release();
  }
  TcpConnection(const TcpConnection&) = delete;
  TcpConnection& operator=(const TcpConnection&) = delete;
  ~TcpConnection() override { close(); }

  void start(Owner& owner) override {
    owner_ = &owner;
    if (std::exchange(is_polled_, true)) return;
    if (descriptor_ < 0 || !poller_->add(descriptor_, *this)) return end_soon();
    if (unsent_) poller_->want_writable(descriptor_, true);
  }

  void send(std::string_view bytes) override {
    if (is_finishing_ || descriptor_ < 0 || bytes.empty()) return;
    if (!unsent_ && is_polled_ && poller_->add_to_batch(descriptor_, bytes)) return;
    if (!unsent_ && descriptor_ >= 0)
      bytes.remove_prefix(SocketPoller::write_now(descriptor_, bytes));
    if (!bytes.empty()) on_unwritten(bytes);
  }

  bool has_unsent() const override {
    poller_->write_batch();
    return unsent_ != nullptr;
  }

  void finish() override {
    if (std::exchange(is_finishing_, true)) return;
    const bool has_sent_all = !has_unsent();
    if (descriptor_ < 0) return;
    end_after(kLinger);
    if (has_sent_all) ::shutdown(descriptor_, SHUT_WR);
  }

 private:
  void on_read(std::string_view bytes) override {
    if (bytes.empty()) return end();
    if (!is_finishing_) owner_->on_bytes(bytes);
  }

  void prefetch() override { owner_->prefetch(); }

  void on_unwritten(std::string_view bytes) override {
    if (descriptor_ < 0) return;
    if (!unsent_) {
      unsent_ = std::make_unique<std::string>();
      if (is_polled_) poller_->want_writable(descriptor_, true);
    }
    if (unsent_->size() + bytes.size() > kMaxUnsentBytes) return end_soon();
    *unsent_ += bytes;
  }

  void on_writable() override {
    if (!unsent_ || !unsent_->erase(0, SocketPoller::write_now(descriptor_, *unsent_)).empty())
      return;
    unsent_.reset();
    poller_->want_writable(descriptor_, false);
    if (is_finishing_) {
      ::shutdown(descriptor_, SHUT_WR);
    } else {
      owner_->on_sent();
    }
  }

  /// The owner must not hear of it from inside its own call.
  void end_soon() {
    close();
    end_after({});
  }

  void end_after(Duration wait) {
    ending_ = std::make_shared<asio::steady_timer>(poller_->executor(), wait);
    ending_->async_wait([this, timer = std::weak_ptr(ending_)](ErrorCode) {
      if (!timer.expired()) end();
    });
  }

  // Every way of closing ends here, so the owner hears of it once.
  void end() {
    close();
    ending_.reset();
    if (owner_ != nullptr) std::exchange(owner_, nullptr)->on_closed();
  }

  void close() {
    poller_->write_batch();
    if (descriptor_ < 0) return;
    if (is_polled_) poller_->remove(descriptor_);
    ::close(std::exchange(descriptor_, -1));
  }

  SocketPoller* poller_;
  Owner* owner_ = nullptr;
  std::unique_ptr<std::string> unsent_;  ///< None while the kernel has taken everything.
  int descriptor_ = -1;
  bool is_polled_ = false;
  bool is_finishing_ = false;
  /// Shared only so that its handler can tell that this connection is gone.
  std::shared_ptr<asio::steady_timer> ending_;
};

}  // namespace

std::unique_ptr<Connection> make_tcp_connection(TcpSocket socket) {
  return std::make_unique<TcpConnection>(std::move(socket));
}

}  // namespace catfish::net
