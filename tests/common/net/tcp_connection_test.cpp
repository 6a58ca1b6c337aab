#include <gtest/gtest.h>

#include "common/net/acceptor.hpp"
#include "common/net/dial.hpp"

namespace catfish::testing {
namespace {

/// Both ends of a connection on loopback. The loop runs until the reading end is closed.
class ATcpConnection : public ::testing::Test, private net::Connection::Owner {
 protected:
  /// Returns all that arrived.
  std::string received_after(const std::function<void(net::Connection&)>& write) {
    const net::Acceptor acceptor(
        loop, {"127.0.0.1", 0},
        {.accepted = [&](std::unique_ptr<net::Connection> connection, const std::string&) {
          writer_ = std::move(connection);
          writer_->start(silent_owner_);
          write(*writer_);
        }});
    const net::Dial dial(loop, acceptor.address(),
                         {.connected =
                              [&](std::unique_ptr<net::Connection> connection) {
                                reader_ = std::move(connection);
                                reader_->start(*this);
                              },
                          .failed = [&](net::Dial::Failure, const std::string&) { loop.stop(); }});
    loop.run();
    return received_;
  }

  static std::string numbers(std::size_t size) {
    std::string text;
    for (int number = 0; text.size() < size; ++number) text += std::to_string(number) + ' ';
    return text;
  }

  net::Loop loop;

 private:
  struct SilentOwner final : net::Connection::Owner {
    virtual ~SilentOwner() = default;
    void on_bytes(std::string_view /*bytes*/) override {}
    void on_closed() override {}
  };

  void on_bytes(std::string_view bytes) override { received_ += bytes; }
  void on_closed() override { loop.stop(); }

  SilentOwner silent_owner_;
  std::unique_ptr<net::Connection> writer_;
  std::unique_ptr<net::Connection> reader_;
  std::string received_;
};

TEST_F(ATcpConnection, DeliversAShortMessageAndTheEndThatCameWithIt) {
  EXPECT_EQ(received_after([](net::Connection& writer) {
              writer.send("goodbye");
              writer.finish();
            }),
            "goodbye");
}

TEST_F(ATcpConnection, KeepsTheOrderOfABatchThatTheKernelCannotTakeAtOnce) {
  const std::string text = numbers(kMaxUnsentBytes - 100);
  const std::string received = received_after([&](net::Connection& writer) {
    const net::WriteBatch batch(loop);
    for (std::size_t at = 0; at < text.size(); at += 1000) writer.send(text.substr(at, 1000));
    writer.finish();
  });
  EXPECT_TRUE(received == text) << received.size() << " of " << text.size();
}

TEST_F(ATcpConnection, ClosesWhenTooMuchIsUnsent) {
  const std::string text = numbers(16 * kMaxUnsentBytes);
  const std::string received = received_after([&](net::Connection& writer) {
    const net::WriteBatch batch(loop);
    for (std::size_t at = 0; at < text.size(); at += 1000) writer.send(text.substr(at, 1000));
  });
  EXPECT_LT(received.size(), text.size());
  EXPECT_TRUE(text.starts_with(received));
}

}  // namespace
}  // namespace catfish::testing
