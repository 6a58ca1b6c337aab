#include "common/wire/frame.hpp"

#include <gtest/gtest.h>

#include "catfish/v1/protocol.pb.h"
#include "common/wire/limits.hpp"
#include "common/wire/rate_limiter.hpp"
#include "tests/support/rng.hpp"

namespace catfish::wire {
namespace {

TEST(Frames, ComeOutWholeHoweverTheStreamIsCut) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    testing::Rng rng(seed);
    std::vector<std::string> sent;
    std::string stream;
    for (int count = 0; count < 20; ++count) {
      v1::Ready message;
      message.set_commitment(rng.entropy()(rng(3) * rng(400)));
      sent.push_back(message.SerializeAsString());
      stream += frame(message);
    }
    FrameReader reader(kMaxClientFrame);
    std::vector<std::string> got;
    while (!stream.empty()) {
      const std::size_t size = 1 + rng(300);
      reader.feed(stream.substr(0, size));
      stream.erase(0, size);
      while (const auto next = reader.next()) got.emplace_back(*next);
    }
    ASSERT_EQ(got, sent) << "seed " << seed;
  }
}

bool breaks(const std::string& bytes) {
  FrameReader reader(kMaxClientFrame);
  reader.feed(bytes);
  reader.next();
  return reader.broken();
}

TEST(Frames, AreJudgedByTheirLengthAlone) {
  EXPECT_FALSE(breaks("\x80\x20"));
  EXPECT_TRUE(breaks("\x81\x20"));
  EXPECT_TRUE(breaks(std::string(10, '\x80')));
  EXPECT_TRUE(breaks(std::string(9, '\x80') + '\x02'));
}

TEST(ARateLimiter, GivesItsBurstAndThenOneAnInterval) {
  RateLimiter limiter(Duration(20), 3);
  const Time start{std::chrono::hours(1)};
  for (int use = 0; use < 3; ++use) EXPECT_TRUE(limiter.take(start));
  EXPECT_FALSE(limiter.take(start + Duration(19)));
  EXPECT_TRUE(limiter.take(start + Duration(20)));
  EXPECT_FALSE(limiter.take(start + Duration(20)));
}

}  // namespace
}  // namespace catfish::wire
