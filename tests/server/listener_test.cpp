#include "server/app/listener.hpp"

#include <gtest/gtest.h>

#include "common/net/dial.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/raw_client.hpp"

namespace catfish::testing {
namespace {

std::string inverted(std::string_view bytes) {
  std::string result(bytes);
  for (char& byte : result) byte = static_cast<char>(~byte);
  return result;
}

/// A kind of connection for this test: "FLIP", then frames with every bit inverted.
class InvertedConnection final : public net::Connection, private net::Connection::Owner {
 public:
  InvertedConnection(std::unique_ptr<net::Connection> tcp, std::string first_bytes)
      : tcp_(std::move(tcp)), first_bytes_(std::move(first_bytes)) {}

  void start(net::Connection::Owner& owner) override {
    owner_ = &owner;
    tcp_->start(*this);
    on_bytes(first_bytes_.substr(4));
  }
  void send(std::string_view bytes) override { tcp_->send(inverted(bytes)); }
  bool has_unsent() const override { return tcp_->has_unsent(); }
  void finish() override { tcp_->finish(); }

 private:
  void on_bytes(std::string_view bytes) override { owner_->on_bytes(inverted(bytes)); }
  void on_closed() override { owner_->on_closed(); }

  std::unique_ptr<net::Connection> tcp_;
  std::string first_bytes_;
  net::Connection::Owner* owner_ = nullptr;
};

std::vector<server::ConnectionKind> inverted_kind() {
  return {{{"FLIP"},
           [](std::unique_ptr<net::Connection> tcp, std::string first_bytes,
              const server::ConnectionSlot&) {
             return std::make_unique<InvertedConnection>(std::move(tcp), std::move(first_bytes));
           }}};
}

/// Sends `request` to a real listener on loopback, and collects the answer until it hangs up.
class OneExchange final : private net::Connection::Owner {
 public:
  OneExchange(const server::Options& options, const std::string& request) {
    server::SqliteStore store("");
    server::Hub hub(options, {os::random_bytes, os::since_1970}, store, os::now());
    const server::Listener listener(loop_, hub, {"127.0.0.1", 0}, inverted_kind());
    std::unique_ptr<net::Connection> connection;
    const auto connected = [&](std::unique_ptr<net::Connection> opened) {
      connection = std::move(opened);
      connection->start(*this);
      connection->send(request);
    };
    const net::Dial dial(
        loop_, listener.address(),
        {connected, [this](net::Dial::Failure, const std::string&) { loop_.stop(); }});
    loop_.run();
  }
  virtual ~OneExchange() = default;

  std::string answer;

 private:
  void on_bytes(std::string_view bytes) override { answer += bytes; }
  void on_closed() override { loop_.stop(); }

  net::Loop loop_;
};

TEST(TheFirstBytes, PickTheKindOfConnectionAsSoonAsTheyCan) {
  const std::vector<server::ConnectionKind> kinds = inverted_kind();
  EXPECT_TRUE(recognise("FLI", kinds).needs_more_bytes);
  EXPECT_EQ(recognise("FLIP and more", kinds).kind, kinds.data());
  const server::Recognition frames = recognise("F\x0A", kinds);
  EXPECT_EQ(frames.kind, nullptr);
  EXPECT_FALSE(frames.needs_more_bytes);
}

TEST(TheListener, ServesEachKindOnOnePortAndRefusesEachInItsOwnProtocol) {
  // The oversized frame behind the Hello makes the server hang up.
  const std::string hello =
      frame_of<v1::ClientMessage>("hello { protocol_version: 1 name: 'x' }") + "\x81\x20";
  const std::string wrapped = "FLIP" + inverted(hello);
  EXPECT_TRUE(messages_in(OneExchange({}, hello).answer).at(0).has_welcome());
  EXPECT_TRUE(messages_in(inverted(OneExchange({}, wrapped).answer)).at(0).has_welcome());
  const std::string refusal = inverted(OneExchange({.max_connections = 0}, wrapped).answer);
  EXPECT_EQ(messages_in(refusal).at(0).refusal().code(), v1::Refusal::CODE_SERVER_FULL);
}

}  // namespace
}  // namespace catfish::testing
