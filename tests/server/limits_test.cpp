#include "tests/server/captured_log.hpp"
#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

std::string requests(const std::string& text, std::size_t times) {
  return repeated(frame_of<v1::ClientMessage>(text), times);
}

TEST(BadBytes, EndOnlyTheirOwnConnection) {
  SimulatedServer sim;
  Pair pair(sim);
  for (const std::string& bytes : {std::string("\x81\x20"), std::string("\x03\xff\xff\xff"),
                                   std::string("\x08\x0a\x06\x08\x01\x12\x02\xc3\x28"),
                                   frame_of<v1::ClientMessage>("ping {}")}) {
    RawClient client(sim);
    EXPECT_EQ(client.send_bytes(bytes), Code::CODE_MALFORMED);
    EXPECT_TRUE(client.is_closed());
    pair.play(1);
  }
}

TEST(Hello, ChecksTheVersionAndTheName) {
  SimulatedServer sim;
  RawClient newer(sim);
  EXPECT_EQ(newer.send("hello { protocol_version: 2 name: 'x' }"), Code::CODE_UNSUPPORTED_VERSION);
  EXPECT_EQ(newer.last(Message::kRefusal).refusal().protocol_version(), 1);
  for (const char* name : {"", "  ", "\u200B", "\u3164", "a\\nb", "a\\033[2J", "\u202Eevil",
                           "1234567890123456789012345"}) {
    const RawClient client(sim, name, "");
    EXPECT_EQ(client.last(Message::kRefusal).refusal().code(), Code::CODE_INVALID_ARGUMENT) << name;
    EXPECT_TRUE(client.is_closed());
  }
}

TEST(Hello, WithABlankNameStillResumesASeatButBlankChatIsRefused) {
  SimulatedServer sim;
  Pair pair(sim);
  EXPECT_EQ(pair.ann.send("say { text: ' \u3164' }"), Code::CODE_INVALID_ARGUMENT);
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(1);
  message.mutable_hello()->set_name(" ");
  message.mutable_hello()->set_resume_token(pair.ann.welcome().resume_token());
  pair.ann.hang_up();
  RawClient back(sim);
  back.send_bytes(wire::frame(message));
  EXPECT_TRUE(back.welcome().resumed());
}

TEST(Hello, MustBeCompleteInTenSecondsHoweverItDrips) {
  SimulatedServer sim;
  const RawClient mute(sim);
  RawClient dripping(sim);
  for (int second = 0; second < 10; ++second) {
    EXPECT_FALSE(dripping.is_closed());
    dripping.send_bytes("\x7f");
    sim.wait(1s);
  }
  EXPECT_TRUE(mute.is_closed());
  EXPECT_TRUE(dripping.is_closed());
}

TEST(TheRateLimit, AllowsABurstOfAHundredAndFiftyASecond) {
  SimulatedServer sim;
  RawClient client(sim, "Ann", "");
  client.pings = false;
  sim.wait(1s);
  EXPECT_EQ(client.send_bytes(requests("ping {}", 100)), kAccepted);
  sim.wait(1s);
  EXPECT_EQ(client.send_bytes(requests("ping {}", 50)), kAccepted);
  EXPECT_EQ(client.send("ping {}"), Code::CODE_TOO_FAST);
  EXPECT_TRUE(client.is_closed());
}

TEST(TheRateLimit, LetsAnyNumberOfGamesBePlayedAtOnceButCountsBadPlays) {
  SimulatedServer sim;
  Pair pair(sim, "preset_deal { first { rank: 1 } second { rank: 2 } }");
  for (int game = 0; game < 150; ++game) {
    pair.finish();
    pair.get_ready();
  }
  EXPECT_EQ(pair.ann.count(Message::kCardPlayed), 150);
  EXPECT_EQ(pair.ann.send_bytes(requests("play { move_number: 9 }", 101)), Code::CODE_TOO_FAST);
}

TEST(TheRateLimit, ChargesNobodyForAnsweringGuestsWhoComeAndGo) {
  SimulatedServer sim;
  RawClient host(sim, "host", "");
  host.send("create_match {}");
  const std::string ready = "ready { commitment: '" + std::string(32, 'c') + "' }";
  for (int guests = 0; guests < 150; ++guests) {
    RawClient guest(sim, "guest", "");
    host.send(ready);
    for (const char* request : {"join_match { match_id: 1 }", "ready {}", "leave {}"})
      guest.send(request);
    ASSERT_EQ(host.send("reveal_secret {}"), Code::CODE_WRONG_STATE);
  }
  EXPECT_EQ(host.count(Message::kDealOffer), 150);
  EXPECT_EQ(host.send_bytes(requests("reveal_secret {}", 101)), Code::CODE_TOO_FAST);
}

TEST(AConnection, ThatIsSentMoreInOneTurnThanFitsItsQueueIsClosed) {
  SimulatedServer sim;
  RawClient host(sim, "小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫", "");
  host.send("create_match {}");
  std::list<RawClient> guests;
  for (int count = 0; count < 400; ++count) guests.emplace_back(sim, "guest", "");
  const std::string visit = requests("join_match { match_id: 1 }", 1) + requests("leave {}", 1);
  const std::string visits = visit + visit + visit + visit;
  for (RawClient& guest : guests) guest.connection->up = visits;
  sim.settle();
  EXPECT_TRUE(host.is_closed());
  EXPECT_LT(host.count(Message::kMatchView), 3200);
}

TEST(Connections, AreLimitedInAllAndByAddress) {
  SimulatedServer sim({.max_connections = 1602});
  const CapturedLog log;
  spdlog::set_level(spdlog::level::info);
  const auto answer_at = [&](const char* address) {
    return RawClient(sim, address).send("hello { protocol_version: 1 name: 'x' }");
  };
  std::list<RawClient> clients;
  for (int count = 0; count < 799; ++count) clients.emplace_back(sim, "10.0.0.2");
  EXPECT_EQ(answer_at("10.0.0.2"), kAccepted);
  sim.settle();
  clients.emplace_back(sim, "10.0.0.2");
  EXPECT_EQ(answer_at("10.0.0.2"), Code::CODE_SERVER_FULL);
  for (int count = 0; count < 801; ++count) clients.emplace_back(sim, "::1");
  EXPECT_EQ(answer_at("::1"), kAccepted);
  sim.settle();
  clients.emplace_back(sim, "::1");
  EXPECT_EQ(answer_at("10.0.0.3"), Code::CODE_SERVER_FULL);
  clients.front().hang_up();
  EXPECT_EQ(answer_at("10.0.0.2"), kAccepted);
  EXPECT_THAT(log.text(), ::testing::HasSubstr("from 10.0.0.2 is over the limit for one address"));
  EXPECT_THAT(log.text(), ::testing::HasSubstr("from 10.0.0.3 is over the limit of the server"));
}

TEST(AConnection, OverTheLimitIsNotSpokenToFirstButIsGoneWithinASecond) {
  SimulatedServer sim({.max_connections = 1});
  const RawClient admitted(sim);
  const RawClient silent(sim);
  EXPECT_TRUE(silent.received.empty());
  sim.wait(1s);
  EXPECT_EQ(silent.last(Message::kRefusal).refusal().code(), Code::CODE_SERVER_FULL);
  EXPECT_TRUE(silent.is_closed());
  EXPECT_FALSE(admitted.is_closed());
}

TEST(Guessing, OnSixtyConnectionsGetsNoMoreTriesThanOnOne) {
  SimulatedServer sim({.password = "door"});
  std::list<RawClient> guessers;
  std::ptrdiff_t checked = 0;
  for (int second = 0; second < 60; ++second) {
    while (guessers.size() < 60) {
      guessers.emplace_back(sim, "10.0.0.2")
          .send("hello { protocol_version: 1 name: 'x' password: 'no' }");
    }
    sim.wait(1s);
    checked += std::ranges::count(guessers, Code::CODE_WRONG_PASSWORD, [](const RawClient& one) {
      return one.last(Message::kRefusal).refusal().code();
    });
    guessers.remove_if([](const RawClient& one) { return one.is_closed(); });
  }
  EXPECT_GE(checked, 30);
  EXPECT_LE(checked, 40);
}

TEST(Guessing, IsSlowedByAddressWhileTheRightPasswordStillWorks) {
  SimulatedServer sim({.password = "door"});
  const auto hello = [](const char* password) {
    return std::string("hello { protocol_version: 1 name: 'x' password: '") + password + "' }";
  };
  for (int guess = 0; guess < 5; ++guess) {
    EXPECT_EQ(RawClient(sim, "10.0.0.2").send(hello("no")), Code::CODE_WRONG_PASSWORD);
  }
  RawClient wrong(sim, "10.0.0.2");
  wrong.send(hello("no"));
  RawClient behind_it(sim, "10.0.0.2");
  behind_it.send(hello("door"));
  EXPECT_EQ(RawClient(sim, "10.0.0.3").send(hello("door")), kAccepted);
  sim.wait(1750ms);
  EXPECT_TRUE(wrong.received.empty());
  sim.wait(250ms);
  EXPECT_TRUE(wrong.is_closed() && behind_it.received.empty());
  sim.wait(2s);
  EXPECT_EQ(behind_it.count(Message::kWelcome), 1);

  RawClient right(sim, "10.0.0.2");
  right.send_bytes(frame_of<v1::ClientMessage>(hello("door")) + requests("list_matches {}", 1));
  sim.wait(1750ms);
  EXPECT_TRUE(right.received.empty());
  sim.wait(250ms);
  EXPECT_EQ(right.count(Message::kMatchList), 1);
  sim.wait(1min);
  EXPECT_EQ(RawClient(sim, "10.0.0.2").send(hello("no")), Code::CODE_WRONG_PASSWORD);
}

TEST(AClassBehindOneRouter, GetsInAlthoughSomeMistypeThePassword) {
  SimulatedServer sim({.password = "door"});
  std::list<RawClient> pupils;
  for (int count = 0; count < 100; ++count) {
    pupils.emplace_back(sim, "pupil", count < 8 ? "password: 'dor'" : "password: 'door'",
                        "10.0.0.2");
  }
  sim.wait(8s);
  EXPECT_EQ(std::ranges::count_if(
                pupils, [](const RawClient& one) { return one.count(Message::kWelcome) == 1; }),
            92);
}

}  // namespace
}  // namespace catfish::testing
