#include "common/net/socket_poller.hpp"

#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <deque>
#include <functional>

namespace catfish::testing {
namespace {

/// A polled socket whose other end has already sent `text`.
class ReadySocket final : private net::SocketPoller::Socket {
 public:
  ReadySocket(net::SocketPoller& poller, std::string_view text) : poller_(&poller) {
    EXPECT_EQ(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends_.data()), 0);
    EXPECT_EQ(net::SocketPoller::write_now(ends_[1], text), text.size());
    EXPECT_TRUE(poller.add(ends_[0], *this));
  }
  ReadySocket(const ReadySocket&) = delete;
  ReadySocket& operator=(const ReadySocket&) = delete;
  virtual ~ReadySocket() {
    remove();
    for (const int end : ends_) ::close(end);
  }

  void remove() { poller_->remove(ends_[0]); }

  std::string received;
  std::function<void()> after_read = [] {};

 private:
  void on_read(std::string_view bytes) override {
    received += bytes;
    after_read();
  }
  void on_writable() override {}
  void prefetch() override {}
  void on_unwritten(std::string_view /*bytes*/) override {}

  net::SocketPoller* poller_;
  std::array<int, 2> ends_{};
};

class ASocketPoller : public ::testing::Test {
 protected:
  net::asio::io_context io;
  net::SocketPoller& poller = net::asio::use_service<net::SocketPoller>(io);
  std::deque<ReadySocket> sockets;
};

TEST_F(ASocketPoller, GivesEachSocketItsOwnBytesWhenOneTurnReadsMoreThanItsBuffer) {
  std::vector<std::string> texts;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    texts.emplace_back(1 + texts.size() * 777, letter);
    sockets.emplace_back(poller, texts.back());
  }
  for (std::size_t index = 0; index < texts.size(); ++index) {
    while (sockets[index].received.size() < texts[index].size()) io.run_one();
    EXPECT_TRUE(sockets[index].received == texts[index]) << index;
  }
}

TEST_F(ASocketPoller, DeliversNothingToASocketThatWasRemovedAfterItsRead) {
  ReadySocket& first = sockets.emplace_back(poller, "first");
  ReadySocket& second = sockets.emplace_back(poller, "second");
  const ReadySocket& third = sockets.emplace_back(poller, "third");
  first.after_read = [&] { second.remove(); };
  while (third.received.empty()) io.run_one();
  EXPECT_EQ(first.received, "first");
  EXPECT_EQ(second.received, "");
  EXPECT_EQ(third.received, "third");
}

}  // namespace
}  // namespace catfish::testing
