#include "common/net/websocket_connection.hpp"

// clang-format off
#include "common/net/queued_socket.hpp"
#include <boost/beast/websocket/stream.hpp>
// clang-format on

#include <array>
#include <optional>
#include <string>

#include "common/net/message_cipher.hpp"
#include "common/wire/frame.hpp"
#include "common/wire/limits.hpp"

namespace catfish::net {
namespace {

namespace websocket = boost::beast::websocket;

// A move fits in one read, and so do most other requests.
constexpr std::size_t kReadSize = 256;

/// A length over the limit passes too, so that the owner refuses it as it does over TCP.
bool holds_whole_frames(std::string_view message, std::size_t max_frame) {
  wire::FrameReader reader(max_frame);
  reader.feed(message);
  while (reader.next()) continue;
  return !message.empty() && (reader.unread() == 0 || reader.broken());
}

class WebSocketConnection final : public SocketConnection {
 public:
  WebSocketConnection(TcpSocket socket, std::size_t max_frame, std::size_t max_message)
      : stream_(std::move(socket), *this), max_frame_(max_frame) {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(max_message);
  }

  /// Call it before the handshake. `Header` is the type of what this side sends there.
  template <typename Header>
  void encrypt_as(MessageCipher::Side side) {
    cipher_.emplace(side);
    stream_.read_message_max(stream_.read_message_max() + MessageCipher::kOverhead);
    stream_.set_option(websocket::stream_base::decorator([](Header& header) {
      header.set(boost::beast::http::field::sec_websocket_protocol,
                 std::string(kEncryptedSubprotocol));
    }));
  }

  // Beast reads no request over 1,536 bytes, so it is given only the lines that it needs.
  void accept(std::string_view key, std::string_view unread) {
    std::string request =
        "GET / HTTP/1.1\r\nHost: checked\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ";
    request.append(key).append("\r\n\r\n").append(unread);
    stream_.async_accept(asio::buffer(request), handler(&WebSocketConnection::on_handshake));
  }

  void open(const Address& server) {
    stream_.async_handshake(to_string(server), {kWebSocketPath.data(), kWebSocketPath.size()},
                            handler(&WebSocketConnection::on_handshake));
  }

  TcpSocket& socket() override { return stream_.next_layer(); }
  void start(Owner& owner) override { set_owner(owner); }

  void send(std::string_view frames) override {
    if (is_ending()) return;
    waiting_ += frames;
    write_waiting();
    if (waiting_.size() > kMaxUnsentBytes) end_after({});
  }

  void finish() override { close(websocket::close_code::normal); }

 private:
  void on_handshake(ErrorCode error) {
    if (error) return end();
    has_opened_ = true;
    if (cipher_) write_message(cipher_->first_message());
    write_waiting();
    read();
  }

  void read() {
    stream_.async_read_some(asio::buffer(input_), handler(&WebSocketConnection::on_read));
  }

  void on_read(ErrorCode error, std::size_t size) {
    // Beast has already answered a close or a breach of the protocol with its own close frame.
    if (error && !is_ending()) return end();
    if (is_ending()) return;
    if (stream_.got_text()) return close(websocket::close_code::unknown_data);
    message_.append(input_.data(), size);
    if (stream_.is_message_done() && !take_message()) {
      return close(websocket::close_code::bad_payload);
    }
    if (socket().is_open()) read();
  }

  bool take_message() {
    std::string message;
    message.swap(message_);
    const bool is_peers_key = awaits_key();
    if (cipher_ && !cipher_->receive(message)) return false;
    if (!is_peers_key && !holds_whole_frames(message, max_frame_)) return false;
    is_peers_key ? write_waiting() : owner()->on_bytes(message);
    return true;
  }

  bool awaits_key() const { return cipher_ && !cipher_->is_ready(); }

  void close(websocket::close_code code) {
    if (is_ending()) return;
    end_after(kLinger);
    close_code_ = code;
    write_waiting();
  }

  /// All the frames that wait go as one message. The close frame goes last.
  void write_waiting() {
    if (!has_opened_) return;
    if (!waiting_.empty() && !awaits_key()) {
      std::string message;
      message.swap(waiting_);
      if (cipher_) cipher_->encrypt(message);
      write_message(message);
    }
    if (close_code_) stream_.async_close(*close_code_, handler(&WebSocketConnection::on_close));
  }

  // Nothing may follow the close frame with which Beast answers the peer's.
  void write_message(const std::string& message) {
    ErrorCode ignored;
    if (stream_.is_open()) stream_.write(asio::buffer(message), ignored);
  }

  void on_written() override {
    if (!is_ending()) owner()->on_sent();
  }

  void on_close(ErrorCode /*error*/) { end(); }

  websocket::stream<QueuedSocket, /*deflateSupported=*/false> stream_;
  std::size_t max_frame_;
  std::optional<MessageCipher> cipher_;  ///< None on a plain link.
  std::string message_;                  ///< As much as has come of it.
  std::string waiting_;  ///< Frames that wait for the handshake, or for the peer's key.
  std::optional<websocket::close_code> close_code_;
  bool has_opened_ = false;
  std::array<char, kReadSize> input_{};
};

}  // namespace

std::unique_ptr<Connection> accept_websocket(std::unique_ptr<Connection> tcp, std::string_view key,
                                             std::string_view unread, bool is_encrypted) {
  auto connection = std::make_shared<WebSocketConnection>(take_socket(std::move(tcp)),
                                                          kMaxClientFrame, kMaxWebSocketMessage);
  if (is_encrypted) connection->encrypt_as<websocket::response_type>(MessageCipher::Side::Server);
  connection->accept(key, unread);
  return handle_of(std::move(connection));
}

std::unique_ptr<Connection> open_websocket(std::unique_ptr<Connection> tcp, const Address& server,
                                           bool is_encrypted) {
  auto connection = std::make_shared<WebSocketConnection>(take_socket(std::move(tcp)),
                                                          kMaxServerFrame, kMaxUnsentBytes);
  if (is_encrypted) connection->encrypt_as<websocket::request_type>(MessageCipher::Side::Client);
  connection->open(server);
  return handle_of(std::move(connection));
}

}  // namespace catfish::net
