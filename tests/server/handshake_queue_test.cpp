#include "server/app/handshake_queue.hpp"

#include <gtest/gtest.h>

namespace catfish::server {
namespace {

class Handshakes : public ::testing::Test {
 protected:
  void add(const std::string& address, int count, Admission admission = Admission::Admitted) {
    for (int added = 0; added < count; ++added) {
      steps.push_back(std::make_shared<HandshakeQueue::Step>([=, this] { served_ += address; }));
      queue.add(address, admission, steps.back());
    }
  }

  std::string serve() {
    while (const auto step = queue.take(now)) (*step)();
    return std::exchange(served_, {});
  }

  HandshakeQueue queue;
  std::vector<std::shared_ptr<HandshakeQueue::Step>> steps;
  Time now = Time() + std::chrono::hours(1);

 private:
  std::string served_;
};

TEST_F(Handshakes, TakeTurnsByAddress) {
  add("a", 4);
  add("b", 2);
  add("c", 1);
  EXPECT_EQ(queue.deadline(now), now);
  EXPECT_EQ(serve(), "abcabaa");
  EXPECT_EQ(queue.deadline(now), kNever);
}

TEST_F(Handshakes, SkipConnectionsThatAreGone) {
  add("a", 3);
  steps.clear();
  add("b", 1);
  EXPECT_EQ(serve(), "b");
}

TEST_F(Handshakes, OverALimitAreHeldToARateAndHoldUpNobodyElse) {
  add("f", 1000, Admission::AddressFull);
  EXPECT_EQ(serve().size(), 64);
  EXPECT_EQ(queue.deadline(now), now + Duration(10));
  add("a", 1);
  EXPECT_EQ(serve(), "a");
  add("h", 1, Admission::ServerFull);
  now += Duration(30);
  EXPECT_EQ(serve(), "fhf");
}

}  // namespace
}  // namespace catfish::server
