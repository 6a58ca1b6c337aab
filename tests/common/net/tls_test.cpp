#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/net/tls_session.hpp"
#include "common/wire/fingerprint.hpp"
#include "tests/support/memory_connection.hpp"

namespace catfish::net {
namespace {

using HandshakeFailure = TlsHandshake::Failure;

class Tls : public ::testing::Test {
 protected:
  TlsKey key = TlsKey::generate();
  testing::TlsPair link{key};
};

TEST_F(Tls, TellsTheClientTheServersKey) {
  link.carry();
  EXPECT_EQ(link.fingerprint, key.fingerprint());
  EXPECT_EQ(TlsKey::from_pem(key.pem()).fingerprint(), key.fingerprint());
  EXPECT_NE(TlsKey::generate().fingerprint(), key.fingerprint());
  EXPECT_EQ(short_fingerprint("0123456789abcdef0123456789"), "0123-4567-89ab-cdef-0123");
}

TEST_F(Tls, CarriesBytesHoweverTheRecordsAreSplitOrMerged) {
  for (const std::size_t piece : {1U, 7U, 1'000'000U}) {
    testing::TlsPair pair(key);
    pair.carry(piece);
    ASSERT_TRUE(pair.client);
    const std::string several_records(40'000, 'x');
    for (int count = 0; count < 20; ++count) pair.client->send("a");
    pair.server->send(several_records);
    pair.carry(piece);
    EXPECT_EQ(pair.server_inbox.bytes, std::string(20, 'a'));
    EXPECT_EQ(pair.client_inbox.bytes, several_records);
  }
}

TEST_F(Tls, ReadsWhatComesWithTheEndOfTheHandshake) {
  link.server_socket.receive(link.client_socket.take_sent());
  link.take_step();
  link.client_socket.receive(link.server_socket.take_sent());
  link.client->send("hello");
  link.carry();
  EXPECT_EQ(link.server_inbox.bytes, "hello");
}

TEST_F(Tls, WritesOnceForEachSendAndHidesIt) {
  link.carry();
  link.server_socket.writes = 0;
  link.server->send("a password");
  EXPECT_EQ(link.server_socket.writes, 1);
  EXPECT_EQ(link.server_socket.sent.find("password"), std::string::npos);
}

TEST_F(Tls, DeliversWhatWasSentBeforeTheClose) {
  link.carry();
  link.server->send("goodbye");
  link.server->finish();
  link.server->send("too late");
  link.carry();
  EXPECT_EQ(link.client_inbox.bytes, "goodbye");
  EXPECT_TRUE(link.server_socket.is_finished && link.client_socket.is_finished);
  EXPECT_EQ(link.client_inbox.closings, 0);
  link.client_socket.hang_up();
  EXPECT_EQ(link.client_inbox.closings, 1);
}

TEST_F(Tls, EndsAtARecordThatWasChanged) {
  link.carry();
  link.client->send("good");
  link.client->send("changed");
  link.client_socket.sent.back() ^= 1;
  link.client->send("later");
  link.carry();
  EXPECT_EQ(link.server_inbox.bytes, "good");
  EXPECT_TRUE(link.server_socket.is_finished);
}

TEST_F(Tls, SignsOnlyInItsScheduledStepWhichExpiresWithIt) {
  link.server_socket.receive(link.client_socket.take_sent());
  EXPECT_EQ(link.server_socket.sent, "");
  EXPECT_FALSE(link.step.expired());
  link.server->finish();
  EXPECT_TRUE(link.step.expired());
  link.carry();
  EXPECT_EQ(link.failure, HandshakeFailure::Broken);
}

TEST_F(Tls, HoldsOnlySoMuchOfAHandshake) {
  link.server_socket.receive(std::string(16'000, '\x16'));
  EXPECT_FALSE(link.server_socket.is_finished);
  link.server_socket.receive(std::string(1000, '\x16'));
  EXPECT_TRUE(link.server_socket.is_finished);
}

TEST_F(Tls, KnowsAPlainFrameEvenIfItStartsLikeARecord) {
  link.client_socket.receive("\x16");
  EXPECT_FALSE(link.failure);
  link.client_socket.receive("\x12\x14");
  EXPECT_EQ(link.failure, HandshakeFailure::NotTls);
}

TEST_F(Tls, DoesNotTakeAHangUpForAServerWithoutTls) {
  link.client_socket.hang_up();
  EXPECT_EQ(link.failure, HandshakeFailure::Broken);
  testing::TlsPair other(key);
  other.client_socket.receive("\x16\x03\x03");
  other.client_socket.hang_up();
  EXPECT_EQ(other.failure, HandshakeFailure::Broken);
}

TEST_F(Tls, RefusesTheReplayOfAnotherHandshake) {
  link.server_socket.receive(link.client_socket.take_sent());
  link.take_step();
  testing::TlsPair other(key);
  other.client_socket.receive(link.server_socket.sent);
  EXPECT_EQ(other.failure, HandshakeFailure::Broken);
}

TEST_F(Tls, RefusesAServerThatShowsAKeyWhichItDoesNotHold) {
  const TlsKey impostor = TlsKey::generate();
  X509* shown = SSL_CTX_get0_certificate(&impostor.context());
  ASSERT_EQ(X509_set_pubkey(shown, X509_get0_pubkey(SSL_CTX_get0_certificate(&key.context()))), 1);
  ASSERT_GT(X509_sign(shown, SSL_CTX_get0_privatekey(&impostor.context()), EVP_sha256()), 0);
  ASSERT_EQ(openssl::fingerprint_of(*shown), key.fingerprint());
  testing::TlsPair pair(impostor);
  pair.carry();
  EXPECT_EQ(pair.failure, HandshakeFailure::Broken);
}

TEST_F(Tls, TakesAKeyUpdateButNotAFloodOfThem) {
  testing::MemorySocket socket;
  const auto tcp = socket.connection();
  TlsSession client(openssl::client_context(), *tcp);
  client.shake_hands({});
  link.server_socket.receive(socket.take_sent());
  link.take_step();
  client.shake_hands(link.server_socket.take_sent());
  for (const int updates : {1, 100}) {
    for (int count = 0; count < updates; ++count) {
      SSL_key_update(&client.ssl(), SSL_KEY_UPDATE_NOT_REQUESTED);
      SSL_do_handshake(&client.ssl());
    }
    client.send("x");
    link.server_socket.receive(socket.take_sent());
    EXPECT_EQ(link.server_inbox.bytes, "x");
    EXPECT_EQ(link.server_socket.is_finished, updates > 1);
  }
}

TEST_F(Tls, SaysWhatIsWrongWithAKeysFile) {
  const auto refusal_of = [](const std::string& pem) -> std::string {
    try {
      return TlsKey::from_pem(pem).fingerprint();
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  };
  const std::size_t middle = key.pem().find("-----BEGIN CERTIFICATE");
  const std::string other = TlsKey::generate().pem();
  EXPECT_EQ(refusal_of(""), "it is empty");
  EXPECT_THAT(refusal_of(key.pem().substr(middle)), ::testing::HasSubstr("no private key"));
  EXPECT_THAT(refusal_of(key.pem().substr(0, middle)), ::testing::HasSubstr("no certificate"));
  EXPECT_THAT(refusal_of(other.substr(0, middle) + key.pem().substr(middle)),
              ::testing::HasSubstr("does not match"));
}

}  // namespace
}  // namespace catfish::net
