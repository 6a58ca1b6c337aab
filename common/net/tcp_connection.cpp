#include "common/net/tcp_connection.hpp"

#include <vector>

#include "common/net/socket_connection.hpp"

namespace catfish::net {
namespace {

// Left alone, the kernel would queue megabytes for a peer that never reads.
constexpr int kKernelQueueBytes = 64 * 1024;
// A move fits in the small buffer, which is all that an idle connection holds. The large one
// bounds what one peer can ask for in a turn of the loop.
constexpr std::size_t kSmallRead = 120;
constexpr std::size_t kLargeRead = 8192;

class TcpConnection final : public SocketConnection {
 public:
  explicit TcpConnection(TcpSocket socket) : socket_(std::move(socket)) {
    ErrorCode ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    socket_.set_option(asio::socket_base::send_buffer_size(kKernelQueueBytes), ignored);
    socket_.non_blocking(true, ignored);
  }

  TcpSocket& socket() override { return socket_; }

  void start(Owner& owner) override {
    if (set_owner(owner)) read(kSmallRead);
  }

  void send(std::string_view bytes) override {
    if (!is_ending()) write(bytes);
  }

  void finish() override {
    if (is_ending()) return;
    end_after(kLinger);
    if (!has_unsent()) shut_down();
  }

 private:
  void read(std::size_t most) {
    if (input_.size() != most) input_ = std::vector<char>(most);
    socket_.async_read_some(asio::buffer(input_), handler(&TcpConnection::on_read));
  }

  void on_read(ErrorCode error, std::size_t size) {
    if (error) return end();
    if (!is_ending()) owner()->on_bytes({input_.data(), size});
    if (socket_.is_open()) read(size == input_.size() ? kLargeRead : kSmallRead);
  }

  void on_written() override { is_ending() ? shut_down() : owner()->on_sent(); }

  void shut_down() {
    ErrorCode ignored;
    socket_.shutdown(asio::socket_base::shutdown_send, ignored);
  }

  TcpSocket socket_;
  std::vector<char> input_;
};

}  // namespace

std::unique_ptr<Connection> make_tcp_connection(TcpSocket socket) {
  return handle_of(std::make_shared<TcpConnection>(std::move(socket)));
}

}  // namespace catfish::net
