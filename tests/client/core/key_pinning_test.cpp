#include <gmock/gmock.h>

#include <array>
#include <stdexcept>

#include "common/wire/fingerprint.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::client {
namespace {

struct KeysInMemory final : KeyStore {
  KnownKeys load() override {
    if (is_damaged) throw std::runtime_error("damaged");
    return keys;
  }
  void save(const TrustedPeer& trusted) override {
    if (!is_damaged && !is_read_only) keys.add(trusted);
  }
  void start_over() override {
    keys = {};
    is_damaged = false;
  }

  KnownKeys keys;
  bool is_damaged = false;
  bool is_read_only = false;
};

Peer showing(char digit, const std::string& address = "10.0.0.1:1") {
  return {std::string(64, digit), {address}, address.starts_with("127.")};
}

class AKey : public ::testing::Test {
 public:
  void start(KeyPinningOptions pinning = {}, std::optional<SeatCredentials> seat = {}) {
    pinning.store = &store;
    session.emplace(
        SessionOptions{
            .name = "Ann",
            .password = "PASSWORD",
            .resume = std::move(seat),
            .secret_for = [](const std::string&, const std::string& key) { return "SECRET" + key; },
            .pinning = std::move(pinning)},
        rng.entropy(), now);
    session->command(request::watch(1, "MATCHWORD"), now);
  }
  /// Returns all that the peer is sent.
  std::string meet(const Peer& peer, const std::string& answer) {
    session->disconnected({}, now);
    session->command(command::Retry{}, now);
    session->take_output();
    session->connected(now, peer);
    const std::string hello = session->take_output().bytes;
    session->receive(testing::frame_of<v1::ServerMessage>(answer), now);
    return hello + session->take_output().bytes;
  }
  std::string visit(const Peer& peer, const std::string& id = "id") {
    return meet(peer, "welcome { resume_token: 'TOKEN' server_id: '" + id + "' " +
                          testing::all_features() + "}");
  }
  void have_met(const Peer& peer, const std::string& id = "id") {
    start();
    visit(peer, id);
    ASSERT_TRUE(is_online());
    start();
  }
  void accept() { session->command(command::AcceptKey{}, now); }
  bool is_online() const { return session->state().status == Status::Online; }
  const Error& error() const { return session->state().error.value(); }

  testing::Rng rng{1};
  Time now{std::chrono::hours(1)};
  KeysInMemory store;
  std::optional<Session> session;
};

using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::HasSubstr;
using ::testing::Not;

auto holds_no_secret() {
  return Not(AnyOf(HasSubstr("PASSWORD"), HasSubstr("TOKEN"), HasSubstr("SECRET"),
                   HasSubstr("MATCHWORD")));
}

TEST_F(AKey, IsTrustedAtTheFirstMeetingAndShown) {
  start();
  EXPECT_THAT(visit(showing('a')), AllOf(HasSubstr("PASSWORD"), HasSubstr("MATCHWORD")));
  EXPECT_EQ(session->state().server.fingerprint, "aaaa-aaaa-aaaa-aaaa-aaaa");
  EXPECT_THAT(visit(showing('a', "10.0.0.2:1")), HasSubstr("TOKEN"));
}

TEST_F(AKey, ThatHasChangedIsAQuestionWithNoRedial) {
  have_met(showing('a'));
  EXPECT_EQ(visit(showing('b')), "");
  EXPECT_EQ(error(), (Error{.code = ErrorCode::KeyChanged,
                            .known_fingerprint = "aaaa-aaaa-aaaa-aaaa-aaaa",
                            .shown_fingerprint = "bbbb-bbbb-bbbb-bbbb-bbbb"}));
  EXPECT_EQ(session->deadline(), kNever);
  accept();
  EXPECT_EQ(visit(showing('c')), "");
  accept();
  EXPECT_THAT(visit(showing('c')), HasSubstr("PASSWORD"));
  EXPECT_EQ(store.keys.key_of("id"), showing('c').key);
}

TEST_F(AKey, ThatIsAcceptedGetsNothingOfTheOldOne) {
  start();
  visit(showing('a'));
  EXPECT_EQ(visit(showing('b')), "");
  EXPECT_TRUE(is_key_question(error().code));
  accept();
  const std::string sent = visit(showing('b'));
  EXPECT_TRUE(is_online());
  for (const char* old : {"PASSWORD", "TOKEN", "SECRETa", "MATCHWORD"}) {
    EXPECT_THAT(sent, Not(HasSubstr(old)));
  }
  EXPECT_EQ(store.keys.key_of("id"), showing('b').key);
}

TEST_F(AKey, IsCheckedBeforeHelloAgainstAnAnnouncedId) {
  have_met(showing('a'));
  start({.server_id = "id"});
  EXPECT_FALSE(session->would_trust(showing('b', "10.0.0.2:1")));
  EXPECT_EQ(visit(showing('b', "10.0.0.2:1")), "");
  EXPECT_TRUE(session->would_trust(showing('a', "10.0.0.3:1")));
}

TEST_F(AKey, IsCheckedAgainstTheIdInWelcomeBeforeAnyRequest) {
  have_met(showing('a'));
  EXPECT_THAT(visit(showing('b', "10.0.0.3:1")),
              Not(AnyOf(HasSubstr("SECRET"), HasSubstr("MATCHWORD"))));
  EXPECT_EQ(error().code, ErrorCode::KeyChanged);
  EXPECT_EQ(store.keys.key_of("id"), showing('a').key);
}

TEST_F(AKey, ThatIsAcceptedForAnAddressTakesOverNoOtherServer) {
  have_met(showing('a'));
  have_met(showing('b', "10.0.0.2:1"), "other");
  visit(showing('c'));
  accept();
  visit(showing('c'), "other");
  EXPECT_EQ(error().known_fingerprint, short_fingerprint(showing('b').key));
}

TEST_F(AKey, IsRememberedFromAMeetingThatAskedForAPassword) {
  start();
  meet(showing('a'), "refusal { code: CODE_WRONG_PASSWORD }");
  start();
  EXPECT_EQ(visit(showing('b')), "");
}

TEST_F(AKey, MayTurnUpAtAnotherKnownAddress) {
  have_met(showing('a'));
  have_met(showing('b', "10.0.0.2:1"), "other");
  visit(showing('b'), "other");
  EXPECT_TRUE(is_online());
  EXPECT_EQ(visit(showing('a')), "");
  EXPECT_EQ(error().code, ErrorCode::OtherServer);
  session->command(command::StartAfresh{}, now);
  EXPECT_THAT(visit(showing('a')), Not(AnyOf(HasSubstr("TOKEN"), HasSubstr("PASSWORD"))));
  EXPECT_TRUE(is_online());
}

TEST_F(AKey, OnThisMachineMayGiveItsPortToAnotherServerButNotItsId) {
  const std::string port = "127.0.0.1:40000";
  const std::string asks = "refusal { code: CODE_WRONG_PASSWORD server_id: ";
  have_met(showing('a', port));
  EXPECT_THAT(visit(showing('b', port)), holds_no_secret());
  EXPECT_EQ(error().code, ErrorCode::KeyChanged);
  EXPECT_THAT(meet(showing('b', port), asks + "'id' }"), holds_no_secret());
  EXPECT_EQ(error().code, ErrorCode::KeyChanged);
  meet(showing('b', port), asks + "'second' }");
  EXPECT_EQ(session->state().status, Status::Connecting);
  EXPECT_THAT(visit(showing('b', port), "second"), HasSubstr("PASSWORD"));
  start();
  visit(showing('c', port), "third");
  EXPECT_TRUE(is_online());
}

TEST_F(AKey, InASavedSeatNeedsNoStore) {
  const SeatCredentials seat{.server_id = "id", .token = "TOKEN", .key = showing('a').key};
  store.is_damaged = true;
  start({}, seat);
  EXPECT_EQ(visit(showing('b')), "");
  EXPECT_EQ(session->credentials(), seat);
  EXPECT_THAT(visit(showing('a')), HasSubstr("TOKEN"));
}

TEST_F(AKey, IsAddedToASavedSeatThatNamesNone) {
  start({}, SeatCredentials{.server_id = "id", .token = "TOKEN"});
  const std::string resumed =
      "welcome { resumed: true server_id: 'id' " + testing::all_features() + "}";
  EXPECT_THAT(meet(showing('a'), resumed), HasSubstr("TOKEN"));
  session->receive(
      testing::frame_of<v1::ServerMessage>("match_view { summary { phase: PHASE_WAITING first { "
                                           "name: 'Ann' } } your_seat: SEAT_FIRST }"),
      now);
  EXPECT_EQ(session->credentials().value().key, showing('a').key);
}

TEST_F(AKey, IsPinnedByASessionThatCannotSaveIt) {
  store.is_read_only = true;
  start();
  meet(showing('a'), "");
  EXPECT_EQ(visit(showing('b')), "");
  visit(showing('a'));
  EXPECT_EQ(visit(showing('b', "10.0.0.2:1")), "");
}

TEST_F(AKey, ThatCannotBeLookedUpIsAQuestion) {
  store.is_damaged = true;
  start();
  EXPECT_EQ(visit(showing('a')), "");
  EXPECT_EQ(error().code, ErrorCode::KeysUnreadable);
  accept();
  visit(showing('a'));
  EXPECT_EQ(store.load().key_of("id"), showing('a').key);
}

TEST_F(AKey, ThatTheUserHasStatedIsTheOnlyOne) {
  have_met(showing('a'));
  start({.fingerprint = short_fingerprint(showing('b').key)});
  EXPECT_EQ(visit(showing('a')), "");
  accept();
  EXPECT_EQ(error().code, ErrorCode::WrongFingerprint);
  visit(showing('b'));
  EXPECT_TRUE(is_online());
}

TEST_F(AKey, OfOurOwnServerIsThatInItsFolder) {
  have_met(showing('a'));
  Peer own = showing('b');
  own.is_our_own = true;
  own.folder_key = showing('c').key;
  EXPECT_EQ(visit(own), "");
  own.folder_key = own.key;
  visit(own);
  EXPECT_TRUE(is_online());
  EXPECT_EQ(store.keys.key_of("id"), showing('a').key);
}

TEST(TheKnownKeys, AreBoundedAndThrowawayServersPushOutNoOthers) {
  KnownKeys keys;
  keys.add({showing('a'), "id"});
  for (int round = 0; round < 200; ++round) {
    const std::string number = std::to_string(round);
    keys.add({{number, {"127.0.0.1:" + number}, true}, number});
    keys.add({showing('b', "10.0.0.2:1"), "liar " + number});
  }
  EXPECT_EQ(keys.key_of("id"), showing('a').key);
  EXPECT_EQ(std::ssize(keys.servers), KnownKeys::kMostLocal + 2);
  EXPECT_EQ(std::ssize(keys.addresses), KnownKeys::kMostLocal + 2);
}

}  // namespace
}  // namespace catfish::client
