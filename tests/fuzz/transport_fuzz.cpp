#include <sys/socket.h>

#include <array>

#include "common/net/tcp_connection.hpp"
#include "server/web/web_server.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/memory_connection.hpp"

namespace catfish::testing {
namespace {

constexpr std::string_view kUpgrade =
    "GET /ws HTTP/1.1\r\nHost: 10.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

enum class Start : std::uint8_t {
  TlsHandshake,
  OpenTls,
  Http,
  OpenWebSocket,
  EncryptedWebSocket,
  Count
};
enum class Action : std::uint8_t {
  ToServer,
  ServerSends,
  ServerFinishes,
  HangUp,
  ToClient,
  ClientSends,
  Carry,
  Count
};

Action action_of(const Steps& steps) {
  return static_cast<Action>(steps.what % static_cast<unsigned>(Action::Count));
}

/// The browser's end of a real socket, since Beast reads and writes the server's end by itself.
class BrowserSocket {
 public:
  explicit BrowserSocket(net::Loop& loop) : socket_(loop.context().io.get_executor()) {}

  std::unique_ptr<net::Connection> connection() {
    std::array<int, 2> ends{};
    require(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
    socket_.assign(net::asio::ip::tcp::v4(), ends[0]);
    socket_.non_blocking(true);
    return net::make_tcp_connection({socket_.get_executor(), net::asio::ip::tcp::v4(), ends[1]});
  }
  /// Makes the server's end receive these bytes.
  void receive(std::string_view bytes) {
    socket_.write_some(net::asio::buffer(bytes.data(), bytes.size()), ignored_);
  }
  void hang_up() { socket_.shutdown(net::asio::socket_base::shutdown_send, ignored_); }
  std::string first_bytes_sent() {
    std::array<char, 16> bytes{};
    return {bytes.data(), socket_.read_some(net::asio::buffer(bytes), ignored_)};
  }

 private:
  net::TcpSocket socket_;
  net::ErrorCode ignored_;
};

template <typename Socket>
void act_on_server(const Steps& steps, Socket& socket, net::Connection& server) {
  switch (action_of(steps)) {
    case Action::ToServer: return socket.receive(steps.bytes);
    case Action::ServerSends: return server.send(steps.bytes);
    case Action::ServerFinishes: return server.finish();
    case Action::HangUp: return socket.hang_up();
    default: return;
  }
}

/// Whatever is done to the link, each end gets only the start of what the other sent.
void fuzz_tls(Steps steps, bool is_open) {
  static const net::TlsKey kKey = net::TlsKey::generate();
  TlsPair link(kKey);
  if (is_open) link.carry();
  std::string from_client;
  std::string from_server;
  while (steps.next()) {
    const Action action = action_of(steps);
    if (action == Action::ServerSends && !link.client) continue;
    act_on_server(steps, link.server_socket, *link.server);
    if (action == Action::ServerSends) from_server += steps.bytes;
    if (action == Action::ToClient) link.client_socket.receive(steps.bytes);
    if (action == Action::Carry) link.carry(steps.bytes.size() + 1);
    if (action == Action::ClientSends && link.client) {
      link.client->send(steps.bytes);
      from_client += steps.bytes;
    }
    link.take_step();
  }
  require(from_client.starts_with(link.server_inbox.bytes));
  require(from_server.starts_with(link.client_inbox.bytes));
  require(link.server_inbox.closings <= 1);
}

void fuzz_web(Steps steps, Start start) {
  constexpr int kTurnsToSettle = 4;
  net::Loop loop;
  server::web::WebServer web(server::web::Site{{}, server::web::HostNames("pond", {}), "10.0.0.1"});
  BrowserSocket socket(loop);
  Inbox inbox;
  const auto server = web.serve(socket.connection(), "", {.keep_for = [](Duration) {}});
  if (start != Start::Http) socket.receive(kUpgrade);
  if (start == Start::EncryptedWebSocket)
    socket.receive("Sec-WebSocket-Protocol: catfish-box-1\r\n");
  if (start != Start::Http) socket.receive("\r\n");
  server->start(inbox);
  std::size_t received = 0;
  int turns = 0;
  std::function<void()> turn = [&] {
    if (++turns % kTurnsToSettle == 0) {
      if (!steps.next()) return loop.stop();
      act_on_server(steps, socket, *server);
      received += steps.bytes.size();
    }
    loop.post(turn);
  };
  loop.post(turn);
  loop.run();
  const std::string sent = socket.first_bytes_sent();
  require(sent.empty() || sent.starts_with("HTTP/1.1 "));
  require(inbox.bytes.empty() || sent.starts_with("HTTP/1.1 101"));
  // The input can't know this connection's key, so it can't write a message that opens.
  require(inbox.bytes.empty() || start != Start::EncryptedWebSocket);
  require(inbox.bytes.size() <= received && inbox.closings <= 1);
}

}  // namespace
}  // namespace catfish::testing

/// The first byte picks a Start, and each step after it is an Action.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish::testing;
  if (size == 0) return 0;
  const auto start = static_cast<Start>(data[0] % static_cast<unsigned>(Start::Count));
  const Steps steps(as_text(data, size).substr(1));
  if (start == Start::TlsHandshake || start == Start::OpenTls) {
    fuzz_tls(steps, start == Start::OpenTls);
  } else {
    fuzz_web(steps, start);
  }
  return 0;
}
