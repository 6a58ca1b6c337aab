#include <gtest/gtest.h>

#include "common/net/acceptor.hpp"
#include "common/net/dial.hpp"
#include "common/net/websocket_connection.hpp"

namespace catfish::testing {
namespace {

enum class SocketKind : std::uint8_t { Tcp, WebSocket };

/// Both ends of a connection on loopback. The loop runs until the reading end is closed.
class ASocketConnection : public ::testing::TestWithParam<SocketKind>,
                          private net::Connection::Owner {
 protected:
  /// Returns all that arrived. With `raw_request`, the reading end sends that and stays plain TCP.
  std::string received_after(std::function<void(net::Connection&)> write,
                             std::string_view raw_request = "") {
    Writer writer(std::move(write));
    const net::Acceptor acceptor(
        loop_, {"127.0.0.1", 0},
        {.accepted = [&](std::unique_ptr<net::Connection> tcp, const std::string&) {
          writer.start(std::move(tcp));
        }});
    std::unique_ptr<net::Connection> reader;
    const auto connected = [&](std::unique_ptr<net::Connection> tcp) {
      reader = GetParam() == SocketKind::Tcp || !raw_request.empty()
                   ? std::move(tcp)
                   : net::open_websocket(std::move(tcp), acceptor.address());
      reader->start(*this);
      if (!raw_request.empty()) reader->send(raw_request);
    };
    const net::Dial dial(
        loop_, acceptor.address(),
        {connected, [&](net::Dial::Failure, const std::string&) { loop_.stop(); }});
    loop_.run();
    return received_;
  }

  /// Frames of 100 bytes, all different.
  static std::string frames(std::size_t size) {
    std::string all;
    for (int number = 0; all.size() + 100 <= size; ++number) {
      std::string frame = static_cast<char>(99) + std::to_string(number);
      frame.resize(100);
      all += frame;
    }
    return all;
  }

  static void send_in_pieces(net::Connection& writer, const std::string& bytes) {
    for (std::size_t at = 0; at < bytes.size(); at += 1000) writer.send(bytes.substr(at, 1000));
  }

 private:
  class Writer final : private net::Connection::Owner {
   public:
    explicit Writer(std::function<void(net::Connection&)> write) : write_(std::move(write)) {}
    virtual ~Writer() = default;

    void start(std::unique_ptr<net::Connection> tcp) {
      connection_ = std::move(tcp);
      connection_->start(*this);
      if (GetParam() == SocketKind::Tcp) write_(*connection_);
    }

   private:
    void on_bytes(std::string_view bytes) override {
      constexpr std::string_view kKeyField = "Sec-WebSocket-Key: ";
      // Each message from the reader asks for the same again.
      if (request_.find("\r\n\r\n") != std::string::npos) return write_(*connection_);
      const std::size_t end = request_.append(bytes).find("\r\n\r\n");
      if (end == std::string::npos) return;
      const std::string key = request_.substr(request_.find(kKeyField) + kKeyField.size(), 24);
      connection_ = net::accept_websocket(std::move(connection_), key, request_.substr(end + 4));
      connection_->start(*this);
      write_(*connection_);
    }
    void on_closed() override {}

    std::function<void(net::Connection&)> write_;
    std::unique_ptr<net::Connection> connection_;
    std::string request_;
  };

  void on_bytes(std::string_view bytes) override { received_ += bytes; }
  void on_closed() override { loop_.stop(); }

  net::Loop loop_;
  std::string received_;
};

TEST_P(ASocketConnection, DeliversAShortMessageAndTheEndThatCameWithIt) {
  EXPECT_EQ(received_after([](net::Connection& writer) {
              writer.send("\7goodbye");
              writer.finish();
            }),
            "\7goodbye");
}

TEST_P(ASocketConnection, KeepsTheOrderOfWhatTheKernelCannotTakeAtOnce) {
  const std::string sent = frames(kMaxUnsentBytes);
  const std::string received = received_after([&](net::Connection& writer) {
    send_in_pieces(writer, sent);
    writer.finish();
  });
  EXPECT_TRUE(received == sent) << received.size() << " of " << sent.size();
}

TEST_P(ASocketConnection, ClosesWhenTooMuchIsUnsent) {
  const std::string sent = frames(16 * kMaxUnsentBytes);
  const std::string received =
      received_after([&](net::Connection& writer) { send_in_pieces(writer, sent); });
  EXPECT_LT(received.size(), sent.size());
  EXPECT_TRUE(sent.starts_with(received));
}

using AWebSocket = ASocketConnection;

TEST_P(AWebSocket, SendsAllThatIsQueuedBeforeItAnswersAClose) {
  using namespace std::string_view_literals;
  // Twice this is more than the kernel takes at once.
  const std::string sent = frames(kMaxUnsentBytes * 5 / 8);
  const std::string received = received_after([&](net::Connection& writer) { writer.send(sent); },
                                              "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
                                              "\x82\x82\0\0\0\0\x01x"         // A message.
                                              "\x88\x82\0\0\0\0\x03\xe8"sv);  // A close frame.
  EXPECT_GT(received.size(), 2 * sent.size());
  EXPECT_TRUE(received.ends_with(sent + "\x88\x02\x03\xe8"));
}

INSTANTIATE_TEST_SUITE_P(Only, AWebSocket, ::testing::Values(SocketKind::WebSocket));
INSTANTIATE_TEST_SUITE_P(Both, ASocketConnection,
                         ::testing::Values(SocketKind::Tcp, SocketKind::WebSocket));

}  // namespace
}  // namespace catfish::testing
