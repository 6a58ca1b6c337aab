#include "common/net/websocket_connection.hpp"

// clang-format off
#include "common/net/connection_stream.hpp"
#include <boost/beast/websocket/stream.hpp>
// clang-format on

#include <vector>

#include "common/wire/limits.hpp"

namespace catfish::net {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

// A move fits in the first read, which is all that an idle connection holds.
constexpr std::size_t kFirstRead = 30;
constexpr std::size_t kLaterRead = 4096;

/// A length over the limit passes too, so that the owner refuses it as it does over TCP.
bool holds_whole_frames(std::string_view message, std::size_t max_frame) {
  wire::FrameReader reader(max_frame);
  reader.feed(message);
  while (reader.next()) continue;
  return !message.empty() && (reader.unread() == 0 || reader.broken());
}

/// Shared, so that it outlives a callback in which the owner destroys its WebSocketConnection.
class WebSocket final : public std::enable_shared_from_this<WebSocket>, private Connection::Owner {
 public:
  WebSocket(Loop& loop, std::unique_ptr<Connection> tcp)
      : socket_(loop.context().io.get_executor(), std::move(tcp)) {
    socket_.binary(true);
    socket_.auto_fragment(false);
  }
  virtual ~WebSocket() = default;

  void accept(std::string_view key, std::string_view unread) {
    max_frame_ = kMaxClientFrame;
    socket_.read_message_max(kMaxWebSocketMessage);
    // Beast would read the request itself only if it were under 1,536 bytes.
    http::request<http::empty_body> request(http::verb::get, "/", 11);
    request.set(http::field::host, "checked");
    request.set(http::field::connection, "upgrade");
    request.set(http::field::upgrade, "websocket");
    request.set(http::field::sec_websocket_version, "13");
    request.set(http::field::sec_websocket_key, {key.data(), key.size()});
    ErrorCode error;
    socket_.accept(request, error);
    stream().flush();
    stream().feed(unread);
    on_handshake(error);
  }

  void open(const Address& server) {
    max_frame_ = kMaxServerFrame;
    socket_.read_message_max(kMaxUnsentBytes);
    socket_.async_handshake(to_string(server), {kWebSocketPath.data(), kWebSocketPath.size()},
                            [weak = weak_from_this()](ErrorCode error) {
                              if (const auto self = weak.lock()) self->on_handshake(error);
                            });
  }

  void start(Connection::Owner& owner) {
    owner_ = &owner;
    stream().connection().start(*this);
  }

  void abandon() {
    owner_ = nullptr;
    state_ = State::Closing;
    stream().close();
  }

  // The blocking write returns at once. It can't cut into a pong, which is also written whole.
  void send(std::string_view frames) {
    if (state_ == State::Opening) early_.emplace_back(frames);
    if (state_ != State::Open || !socket_.is_open()) return;
    ErrorCode ignored;
    socket_.write(asio::buffer(frames.data(), frames.size()), ignored);
    stream().flush();
  }

  bool has_unsent() const {
    return !early_.empty() || socket_.next_layer().connection().has_unsent();
  }

  void close(const websocket::close_reason& reason) {
    if (std::exchange(state_, State::Closing) == State::Closing) return;
    if (socket_.is_open()) socket_.async_close(reason, [](ErrorCode) {});
    stream().connection().finish();
    if (!tcp_has_closed_) return;
    asio::post(stream().get_executor(), [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->tell_closed();
    });
  }

 private:
  enum class State : std::uint8_t { Opening, Open, Closing };

  ConnectionStream& stream() { return socket_.next_layer(); }

  void on_bytes(std::string_view bytes) override {
    const std::shared_ptr<WebSocket> self = shared_from_this();
    // Beast takes one message in a turn of the loop, and the rest waits.
    if (stream().unread() > kMaxBurstBytes) {
      return close({websocket::close_code::policy_error, "too much was sent at once"});
    }
    stream().feed(bytes);
  }

  void on_sent() override {
    if (owner_ != nullptr) owner_->on_sent();
  }

  // The messages that came before the end still count, so the end goes through the stream.
  void on_closed() override {
    const std::shared_ptr<WebSocket> self = shared_from_this();
    tcp_has_closed_ = true;
    state_ == State::Closing ? tell_closed() : stream().end_input();
  }

  void tell_closed() {
    if (owner_ != nullptr) std::exchange(owner_, nullptr)->on_closed();
  }

  void on_handshake(ErrorCode error) {
    if (error || state_ != State::Opening) return close(websocket::close_code::protocol_error);
    state_ = State::Open;
    for (const std::string& frames : std::exchange(early_, {})) send(frames);
    read();
  }

  void read() {
    const std::size_t have = message_.size();
    message_.resize(have + (have == 0 ? kFirstRead : kLaterRead));
    socket_.async_read_some(asio::buffer(message_) + have,
                            [weak = weak_from_this(), have](ErrorCode error, std::size_t size) {
                              if (const auto self = weak.lock()) self->on_read(error, have + size);
                            });
  }

  void on_read(ErrorCode error, std::size_t size) {
    if (error || state_ != State::Open) return close(websocket::close_code::protocol_error);
    if (socket_.got_text()) {
      return close({websocket::close_code::unknown_data, "messages must be binary"});
    }
    message_.resize(size);
    if (socket_.is_message_done()) {
      if (!holds_whole_frames(message_, max_frame_)) {
        return close({websocket::close_code::bad_payload, "a message must hold whole frames"});
      }
      owner_->on_bytes(message_);
      wire::clear_and_shrink(message_);
    }
    if (state_ == State::Open) read();
  }

  websocket::stream<ConnectionStream, /*deflateSupported=*/false> socket_;
  Connection::Owner* owner_ = nullptr;
  std::string message_;
  std::vector<std::string> early_;  ///< Sent before the handshake ended.
  std::size_t max_frame_ = 0;
  State state_ = State::Opening;
  bool tcp_has_closed_ = false;
};

class WebSocketConnection final : public Connection {
 public:
  explicit WebSocketConnection(std::shared_ptr<WebSocket> socket) : socket_(std::move(socket)) {}
  WebSocketConnection(const WebSocketConnection&) = delete;
  WebSocketConnection& operator=(const WebSocketConnection&) = delete;
  ~WebSocketConnection() override { socket_->abandon(); }

  void start(Owner& owner) override { socket_->start(owner); }
  void send(std::string_view bytes) override { socket_->send(bytes); }
  bool has_unsent() const override { return socket_->has_unsent(); }
  void finish() override { socket_->close(websocket::close_code::normal); }

 private:
  std::shared_ptr<WebSocket> socket_;
};

}  // namespace

std::unique_ptr<Connection> accept_websocket(Loop& loop, std::unique_ptr<Connection> tcp,
                                             std::string_view key, std::string_view unread) {
  auto socket = std::make_shared<WebSocket>(loop, std::move(tcp));
  socket->accept(key, unread);
  return std::make_unique<WebSocketConnection>(std::move(socket));
}

std::unique_ptr<Connection> open_websocket(Loop& loop, std::unique_ptr<Connection> tcp,
                                           const Address& server) {
  auto socket = std::make_shared<WebSocket>(loop, std::move(tcp));
  socket->open(server);
  return std::make_unique<WebSocketConnection>(std::move(socket));
}

}  // namespace catfish::net
