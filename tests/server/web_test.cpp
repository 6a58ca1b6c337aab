#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/os/files.hpp"
#include "server/web/request.hpp"
#include "server/web/web_server.hpp"
#include "tests/support/simulated_server.hpp"
#include "tests/support/temp_folder.hpp"

namespace catfish::testing {
namespace {

namespace web = server::web;
using server::Admission;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kUpgradeFields =
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

web::Site site_with(const std::map<std::string, std::string>& files) {
  const TempFolder folder;
  for (const auto& [name, content] : files) os::write_file_atomically(folder / name, content);
  return {web::read_page_files(folder.path()), web::HostNames("pond", {})};
}

std::string http_request(const std::string& start, const std::string& fields = "",
                         const std::string& host = "pond:24125") {
  return start + " HTTP/1.1\r\nHost: " + host + "\r\n" + fields + "\r\n";
}

class TheSite : public ::testing::Test {
 protected:
  /// An upgrade comes back as status 101.
  web::Response ask(const std::string& header, Admission admission = Admission::Admitted) const {
    const web::Answer answer = site.answer(header, admission);
    const auto* response = std::get_if<web::Response>(&answer);
    return response != nullptr ? *response : web::Response{101};
  }
  web::Response script(const std::string& fields) const {
    return ask(http_request("GET /app.js", fields));
  }

  web::Site site = site_with({{"index.html", "<p>"}, {"app.js", "plain"}, {"app.js.gz", "packed"}});
};

TEST_F(TheSite, InvitesToTheAddressThatReachedItButNotToLoopback) {
  EXPECT_THAT(ask(http_request("GET /invitation.json")).header,
              HasSubstr(R"({"url":"http://pond:24125/","code":["1111111)"));
  EXPECT_THAT(ask(http_request("HEAD /invitation.json")).header, ::testing::EndsWith("\r\n\r\n"));
  site.bound_host = "127.0.0.1";
  for (const char* host : {"localhost:24125", "127.0.0.1:24125", "0.0.0.0:24125", "[::]:24125"}) {
    EXPECT_THAT(ask(http_request("GET /invitation.json", "", host)).header,
                ::testing::EndsWith(R"({"url":"","code":[]})"))
        << host;
  }
}

TEST_F(TheSite, ServesTheHostsPageAtItsShortPath) {
  EXPECT_EQ(ask(http_request("GET /host")).status, 404);
  site = site_with({{"index.html", "<p>"}, {"host.html", "<p>"}});
  EXPECT_EQ(ask(http_request("GET /host")).header, ask(http_request("GET /")).header);
  site = site_with({{"index.html", "<p>"}, {"host.html", "<main>"}});
  EXPECT_EQ(ask(http_request("GET /host")).body, "<main>");
}

TEST(AHostHeader, MayBeAnIpAddressOrOneOfOurNames) {
  const web::HostNames names("Pond.school.example", {"Cats.test"});
  for (const char* host :
       {"192.168.1.20", "10.0.0.1:24125", "[::1]", "[FD00::7]:9", "localhost:1", "LOCALHOST",
        "pond", "POND.local:24125", "pond.local.", "pond.school.example", "cats.test:80"}) {
    EXPECT_TRUE(names.allows(host)) << host;
  }
  for (const char* host : {"",
                           ".",
                           "dogs.test",
                           "localhost.dogs.test",
                           "10.0.0.1.dogs.test",
                           "www.cats.test",
                           "pond.dogs.test",
                           "school.example",
                           "1.2.3",
                           "::1",
                           "[dogs.test]",
                           "[::1",
                           "pond:",
                           "pond:x",
                           "pond:0",
                           "pond:65536",
                           "pond :1",
                           "ｐｏｎｄ",
                           "pond;script-src *",
                           "pond@dogs.test",
                           "[fe80::1%x]"}) {
    EXPECT_FALSE(names.allows(host)) << host;
  }
}

TEST_F(TheSite, OpensAWebSocketForItsOwnPageAndForPrograms) {
  const auto from = [&](const std::string& origin) {
    return ask(http_request("GET /ws", kUpgradeFields + ("Origin: " + origin) + "\r\n")).status;
  };
  EXPECT_EQ(ask(http_request("GET /ws?x", kUpgradeFields)).status, 101);
  EXPECT_EQ(from("http://POND:24125"), 101);
  EXPECT_EQ(from("https://pond:24125"), 101);
  for (const char* origin : {"", "null", "http://pond", "http://pond:2412", "http://pond:241250",
                             "http://localhost:24125", "http://pond:24125.dogs.test"}) {
    EXPECT_EQ(from(origin), 403) << origin;
  }
  EXPECT_EQ(from("http://pond:24125\r\nOrigin: http://dogs.test"), 400);
}

TEST_F(TheSite, RefusesAnUpgradeThatLacksAnyPart) {
  for (const std::string part : {"Connection", "websocket", "13", "dGhl"}) {
    std::string fields = kUpgradeFields;
    fields.replace(fields.find(part), part.size(), "x");
    EXPECT_EQ(ask(http_request("GET /ws", fields)).status, 426) << part;
  }
  EXPECT_EQ(ask(http_request("HEAD /ws", kUpgradeFields)).status, 426);
}

TEST_F(TheSite, SendsGzipOnlyToThoseWhoAllowIt) {
  for (const std::string list : {"gzip", "br, GZip;q=0.001", "*", "*;q=0, gzip", "gzip ; q=1.0",
                                 "br\r\nAccept-Encoding: gzip"}) {
    const web::Response response = script("Accept-Encoding: " + list + "\r\n");
    EXPECT_EQ(response.body, "packed") << list;
    EXPECT_THAT(response.header, HasSubstr("Content-Length: 6\r\nContent-Encoding: gzip\r\n"));
  }
  for (const std::string list :
       {"", "identity", "br", "gzip;q=0", "gzip; Q=0.000, *", "*;q=0", "notgzip", ";;\"="}) {
    const web::Response response = script("Accept-Encoding: " + list + "\r\n");
    EXPECT_EQ(response.body, "plain") << list;
    EXPECT_THAT(response.header, Not(HasSubstr("Content-Encoding")));
  }
  EXPECT_EQ(script("").body, "plain");
  EXPECT_EQ(ask(http_request("GET /", "Accept-Encoding: gzip\r\n")).body, "<p>");
}

TEST_F(TheSite, SaysNotModifiedOnlyForTheTagOfTheFormThatItWouldSend) {
  const std::string tag = web::FileForm("plain").etag;
  EXPECT_THAT(script("").header, HasSubstr("ETag: " + tag + "\r\n"));
  for (const std::string& list : {tag, "W/" + tag, "\"old\", " + tag, std::string("*")}) {
    const web::Response response = script("If-None-Match: " + list + "\r\n");
    EXPECT_EQ(response.status, 304) << list;
    EXPECT_EQ(response.body, "");
    EXPECT_THAT(response.header, HasSubstr("ETag: " + tag));
  }
  EXPECT_EQ(script("If-None-Match: \"old\"\r\n").status, 200);
  EXPECT_EQ(script("If-None-Match: " + tag + "\r\nAccept-Encoding: gzip\r\n").status, 200);
}

TEST_F(TheSite, TellsTheBrowserToRevalidateAndToLoadNothingFromElsewhere) {
  const std::string header = ask(http_request("GET /")).header;
  for (const char* line :
       {"Content-Type: text/html; charset=utf-8", "Cache-Control: no-cache",
        "Vary: Accept-Encoding", "X-Content-Type-Options: nosniff", "Referrer-Policy: no-referrer",
        ("Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
         "img-src 'self' data:; worker-src 'self'; connect-src 'self' ws://pond:24125; "
         "base-uri 'none'; form-action 'none'; frame-ancestors 'none'")}) {
    EXPECT_THAT(header, HasSubstr(std::string("\r\n") + line + "\r\n"));
  }
  EXPECT_THAT(ask(http_request("GET /", "", "[::1]:9")).header, HasSubstr("connect-src 'self';"));
}

TEST_F(TheSite, AnswersHeadWithTheHeaderAlone) {
  for (const std::string path : {"/", "/nothing"}) {
    EXPECT_EQ(ask(http_request("HEAD " + path)).header, ask(http_request("GET " + path)).header);
    EXPECT_EQ(ask(http_request("HEAD " + path)).body, "");
  }
}

TEST_F(TheSite, RefusesWhatItDoesNotServe) {
  EXPECT_EQ(ask("GET / HTTP/1.0\r\n\r\n").status, 400);
  EXPECT_EQ(script("Host: pond\r\n").status, 400);
  EXPECT_EQ(ask(http_request("GET /", "", "dogs.test")).body, web::kUnknownHost.text);
  EXPECT_THAT(ask(http_request("PUT /")).header, HasSubstr("405 Method Not Allowed\r\nAllow: GET"));
  for (const std::string body : {"Content-Length: 1", "Content-Length: 99999999999",
                                 "Transfer-Encoding: chunked", "Transfer-Encoding: gzip"}) {
    EXPECT_EQ(script(body + "\r\n").status, 413) << body;
  }
  EXPECT_EQ(script("Content-Length: 0\r\n").status, 200);
}

TEST_F(TheSite, NamesTheLimitToAPageRequestAndLeavesAWebSocketToTheHub) {
  EXPECT_EQ(ask(http_request("GET /"), Admission::ServerFull).body, web::kServerFull.text);
  EXPECT_EQ(ask(http_request("GET /"), Admission::AddressFull).body, web::kAddressFull.text);
  EXPECT_EQ(ask(http_request("GET /ws", kUpgradeFields), Admission::ServerFull).status, 101);
}

/// A socket whose reader stalls after each piece.
struct RecordedConnection final : net::Connection {
  void start(Owner& its_owner) override { owner = &its_owner; }
  void send(std::string_view bytes) override {
    sent += bytes.size();
    is_full = true;
  }
  bool has_unsent() const override { return is_full; }
  void finish() override { is_finished = true; }

  Owner* owner = nullptr;
  std::size_t sent = 0;
  bool is_full = false;
  bool is_finished = false;
};

class Downloads : public ::testing::Test, private net::Connection::Owner {
 protected:
  static constexpr std::size_t kSize = 500'000;

  RecordedConnection& start(server::ConnectionSlot slot = {.keep_for = [](Duration) {}}) {
    auto tcp = std::make_unique<RecordedConnection>();
    RecordedConnection& recorded = *tcp;
    connections.push_back(web_.serve(std::move(tcp), http_request("GET /"), std::move(slot)));
    connections.back()->start(*this);
    return recorded;
  }

  std::vector<std::unique_ptr<net::Connection>> connections;

 private:
  void on_bytes(std::string_view /*bytes*/) override { ADD_FAILURE() << "HTTP reached the hub"; }
  void on_closed() override {}

  web::WebServer web_{site_with({{"index.html", std::string(kSize, 'x')}})};
};

TEST_F(Downloads, HoldOnePieceAtATimeForAReaderThatStalls) {
  RecordedConnection& socket = start();
  for (std::size_t before = 0; !socket.is_finished; socket.owner->on_sent()) {
    const std::size_t piece = socket.sent - std::exchange(before, socket.sent);
    ASSERT_TRUE(piece > 0 && piece < 35'000) << piece;
    socket.is_full = false;
  }
  EXPECT_GT(socket.sent, kSize);
}

TEST_F(Downloads, AreEndedByTheHubAfterTwoMinutes) {
  SimulatedServer sim;
  const std::shared_ptr<SimulatedConnection> link = sim.connect();
  const RecordedConnection& socket =
      start({.keep_for = [&](Duration time) { sim.hub().keep_until(link->id, sim.now() + time); }});
  sim.wait(std::chrono::seconds(119));
  EXPECT_FALSE(link->server_hung_up);
  sim.wait(std::chrono::seconds(2));
  EXPECT_TRUE(link->server_hung_up);
  connections.back()->finish();
  EXPECT_TRUE(socket.is_finished && socket.sent < kSize);
}

}  // namespace
}  // namespace catfish::testing
