#include <gmock/gmock.h>

#include "client/core/connect/server_list.hpp"
#include "common/wire/datagram.hpp"
#include "common/wire/features.hpp"
#include "tests/client/core/mock_server.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

std::string view_with(const std::string& fields) {
  return "match_view { summary { phase: 2 first { cards: 1 } second { cards: 1 } } " + fields +
         " }";
}

void expect_bad_server(const MockServer& server) {
  EXPECT_EQ(server.session.state().status, Status::Failed);
  ASSERT_TRUE(server.session.state().error);
  EXPECT_EQ(server.session.state().error->code, ErrorCode::BadServer);
  EXPECT_NE(server.session.state().error->detail, "");
}

TEST(ABadServer, EndsTheLinkWithAReasonForBrokenFrames) {
  for (const char* bytes : {"\x81\x80\x04", "\x03\xff\xff\xff", "\x02\x3a\x00"}) {
    MockServer server;
    server.say_bytes(std::string(bytes, 3) + "\xff");
    expect_bad_server(server);
  }
}

TEST(ABadServer, EndsTheLinkForAnImpossibleMatch) {
  for (const std::string& message :
       {view_with("table { rank: 15 }"), view_with("table [{rank: 3}, {rank: 3}]"),
        view_with("hand { rank: 1 }"), view_with("your_seat: 1"), view_with("turn: 9"),
        std::string("match_view { summary { phase: 2 } }"),
        std::string("match_view { summary { phase: 3 first {} second {} } }"),
        std::string("match_view { summary { phase: 1 first { cards: 999 } } }"),
        std::string("card_played { move_number: 1 seat: 1 }"), std::string("deal_offer {}"),
        std::string("welcome {}")}) {
    SCOPED_TRACE(message);
    MockServer server;
    server.welcome();
    server.say(message);
    expect_bad_server(server);
  }
}

TEST(ABadServer, CannotCatchMoreCardsThanLieOnTheTable) {
  MockServer server;
  server.welcome();
  server.say(view_with("turn: 1"));
  server.say("card_played { move_number: 1 seat: 1 card { rank: 2 } caught: 200 }");
  expect_bad_server(server);
}

TEST(ABadServer, CannotPutControlCodesOnTheScreen) {
  MockServer server;
  server.welcome("server_name: 'a\\033[2Jb'");
  server.say("said { name: 'x\\ny' say { text: '\\a" + std::string(500, 'z') + "' } }");
  EXPECT_EQ(server.session.state().server.name, "a\uFFFD[2Jb");
  const event::Said said = only<event::Said>(server.events).at(0);
  EXPECT_EQ(said.name, "x\uFFFDy");
  EXPECT_EQ(std::get<std::string>(said.words), "\uFFFD" + std::string(199, 'z'));
}

TEST(ANewerServer, MaySendWhatWeDoNotKnow) {
  MockServer server;
  server.welcome("features: 'teleport'");
  server.say_bytes(std::string("\x03\xe2\x3f\x00", 4));
  server.say("said { say { reaction: 99 } }");
  server.say("notice { kind: 99 }");
  EXPECT_EQ(server.session.state().status, Status::Online);
  EXPECT_TRUE(server.events.empty());
}

TEST(ANewerServer, MayListRulesPhasesAndEndsThatWeDoNotKnow) {
  MockServer server;
  server.welcome();
  server.session.command(request::list_history(), server.now);
  v1::ServerMessage message;
  v1::PastMatch& past = *message.mutable_history()->add_matches();
  past.set_reason(static_cast<v1::EndReason>(7));
  v1::Rules::GetReflection()->MutableUnknownFields(past.mutable_rules())->AddVarint(900, 1);
  server.say(message);
  server.say("lobby_update { page { matches [{phase: 9}, {phase: 1 rules {top_rank: 20}}] } }");
  const PastMatch listed = only<event::HistoryListed>(server.events).at(0).matches.at(0);
  EXPECT_EQ(listed.outcome.reason, EndReason::Unknown);
  EXPECT_TRUE(listed.rules.has_unknown_rule);
  ASSERT_EQ(server.session.state().lobby.value().matches.size(), 1);
  EXPECT_TRUE(server.session.state().lobby->matches[0].rules.has_unknown_rule);
}

TEST(ANewerServer, MayGiveActionsAndReasonsThatWeDoNotKnow) {
  MockServer server;
  server.welcome();
  server.say(view_with("turn: 1 actions: [0, 7, 263] not_counted: 257"));
  server.say("arena_view { number: 1 taken_out: 99 }");
  const State& state = server.session.state();
  EXPECT_EQ(state.match.value().actions, std::set{Action::Resign});
  EXPECT_EQ(state.match.value().not_counted, NotCounted::Unknown);
  EXPECT_EQ(state.arena.value().taken_out, TakenOut::Unknown);
}

TEST(AServerThatLacksAnyFeature, MustBeUpdatedAndIsAskedNothing) {
  const std::vector<std::string> features = Features::all().names();
  for (const std::string& missing : features) {
    SCOPED_TRACE(missing);
    const SeatCredentials seat{.server_id = "id", .token = "t"};
    MockServer server(
        {.name = "Ann", .resume = seat, .secret_for = [](const auto&...) { return "secret"; }});
    server.session.command(request::follow_lobby(), server.now);
    server.listen();
    v1::ServerMessage answer;
    answer.mutable_welcome()->set_server_id("id");
    for (const std::string& feature : features) {
      if (feature != missing) answer.mutable_welcome()->add_features(feature);
    }
    server.say(answer);
    EXPECT_EQ(server.session.state().status, Status::Failed);
    EXPECT_THAT(describe(server.session.state().error.value()),
                ::testing::ContainsRegex("host must update.*page.*browser"));
    ASSERT_EQ(server.heard.size(), 1);
    EXPECT_TRUE(server.heard[0].has_hello());
    EXPECT_EQ(server.session.credentials(), seat);
  }
}

TEST(ARefusedHello, GivesAReasonThatSaysWhoShouldUpdate) {
  for (const auto& [refusal, words] : std::vector<std::pair<std::string, std::string>>{
           {"code: CODE_UNSUPPORTED_VERSION protocol_version: 2", "update this program"},
           {"code: CODE_SERVER_FULL", "is full"},
           {"code: CODE_WRONG_PASSWORD", "server's password"},
           {"code: 99 detail: 'closed for lunch'", "newer than this program (closed for lunch)"}}) {
    MockServer server;
    server.say("refusal { " + refusal + " }");
    EXPECT_EQ(server.session.state().status, Status::Failed);
    EXPECT_THAT(describe(server.session.state().error.value()), ::testing::HasSubstr(words));
  }
}

TEST(ASilentServer, IsGivenUpOnAfterTenSeconds) {
  MockServer server;
  while (server.session.state().status == Status::Connecting) {
    server.session.tick(server.now = server.session.deadline());
  }
  EXPECT_EQ(server.now, Time(1h + 10s));
  EXPECT_EQ(server.session.state().error, Error{ErrorCode::Silence});
}

std::string reply_from(const char* id, std::uint32_t version = 1, std::uint64_t nonce = 5) {
  v1::Announcement reply;
  reply.set_nonce(nonce);
  reply.set_server_id(id);
  reply.set_port(kDefaultPort);
  reply.set_protocol_version(version);
  return wire::announcement_datagram(reply);
}

TEST(TheServerList, ShowsEachServerOnceAtItsBestAddressUntilItFallsSilent) {
  ServerList list(5);
  const Time start(1h);
  for (const char* sender : {"fe80::1%eth0", "127.0.0.1", "192.168.1.20", "10.0.0.4"}) {
    list.receive(reply_from("a"), sender, start);
  }
  list.receive(reply_from("b", 2), "192.168.1.21", start + 2s);
  list.receive(reply_from("c", 1, 6), "192.168.1.22", start);
  list.receive("CATFISH!\xff", "192.168.1.23", start);
  const std::vector<FoundServer> servers = list.servers(start + 2s);
  ASSERT_EQ(servers.size(), 2);
  EXPECT_EQ(servers[0].address.host, "192.168.1.20");
  EXPECT_EQ(servers[1].fit, VersionFit::UpdateThisGame);
  EXPECT_EQ(list.servers(start + 3s), std::vector{servers[1]});
}

}  // namespace
}  // namespace catfish::testing
