#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "common/net/tls_connection.hpp"

namespace catfish::testing {

/// Stands in for a socket. It outlives the connection that it makes.
struct MemorySocket {
  std::unique_ptr<net::Connection> connection() { return std::make_unique<End>(*this); }

  /// As TCP does, it discards what comes after finish().
  void receive(std::string_view bytes) const {
    if (owner != nullptr && !is_finished && !bytes.empty()) owner->on_bytes(bytes);
  }
  void hang_up() {
    if (owner != nullptr) std::exchange(owner, nullptr)->on_closed();
  }
  std::string take_sent() { return std::exchange(sent, {}); }

  net::Connection::Owner* owner = nullptr;
  std::string sent;
  int writes = 0;
  bool is_finished = false;

 private:
  class End final : public net::Connection {
   public:
    explicit End(MemorySocket& socket) : socket_(&socket) {}
    End(const End&) = delete;
    End& operator=(const End&) = delete;
    ~End() override { socket_->owner = nullptr; }

    void start(Owner& reader) override { socket_->owner = &reader; }
    void send(std::string_view bytes) override {
      if (socket_->is_finished) return;
      socket_->sent += bytes;
      ++socket_->writes;
    }
    bool has_unsent() const override { return false; }
    void finish() override { socket_->is_finished = true; }

   private:
    MemorySocket* socket_;
  };
};

struct Inbox final : net::Connection::Owner {
  virtual ~Inbox() = default;
  void on_bytes(std::string_view more) override { bytes += more; }
  void on_closed() override { ++closings; }

  std::string bytes;
  int closings = 0;
};

/// Both ends of a TLS link. Nothing crosses between them until it is carried.
struct TlsPair {
  explicit TlsPair(const net::TlsKey& key)
      : server(net::accept_tls(key, server_socket.connection(), "",
                               [this](auto scheduled) { step = std::move(scheduled); })) {
    server->start(server_inbox);
    handshake = std::make_unique<net::TlsHandshake>(
        client_socket.connection(),
        net::TlsHandshake::Callbacks{
            .secured =
                [this](std::unique_ptr<net::Connection> secured, const std::string& its_key) {
                  client = std::move(secured);
                  client->start(client_inbox);
                  fingerprint = its_key;
                  handshake.reset();
                },
            .failed =
                [this](net::TlsHandshake::Failure how, const std::string&) {
                  failure = how;
                  handshake.reset();
                }});
  }

  void take_step() {
    if (const auto run = std::exchange(step, {}).lock()) (*run)();
  }

  /// Until neither end has more to say.
  void carry(std::size_t piece = SIZE_MAX) {
    while (!client_socket.sent.empty() || !server_socket.sent.empty()) {
      carry(client_socket, server_socket, piece);
      carry(server_socket, client_socket, piece);
    }
  }

  MemorySocket server_socket;
  MemorySocket client_socket;
  Inbox server_inbox;
  Inbox client_inbox;
  std::weak_ptr<std::function<void()>> step;
  std::unique_ptr<net::Connection> server;
  std::unique_ptr<net::Connection> client;
  std::unique_ptr<net::TlsHandshake> handshake;
  std::string fingerprint;
  std::optional<net::TlsHandshake::Failure> failure;

 private:
  void carry(MemorySocket& from, const MemorySocket& to, std::size_t piece) {
    const std::string bytes = from.take_sent();
    for (std::string_view rest = bytes; !rest.empty();) {
      const std::string_view part = rest.substr(0, piece);
      rest.remove_prefix(part.size());
      to.receive(part);
      take_step();
    }
  }
};

}  // namespace catfish::testing
