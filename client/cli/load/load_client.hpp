#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "catfish/v1/protocol.pb.h"
#include "client/cli/load/latencies.hpp"
#include "common/game/rules.hpp"
#include "common/net/dial.hpp"
#include "common/net/tls_connection.hpp"
#include "common/wire/frame.hpp"

namespace catfish::cli {

enum class Transport : std::uint8_t { Tcp, WebSocket, Page, Tls };

struct LoadCounts {
  std::uint64_t moves = 0;
  std::uint64_t delivered = 0;  ///< Moves, once for each client that got them.
  std::uint64_t finished = 0;
  Latencies round_trips;
};

/// One connection of a load. It speaks the whole protocol, fair deal included, but follows only the
/// turn: with a Session each, the load would measure itself and not the server.
class LoadClient final : private net::Connection::Owner {
 public:
  enum class Part : std::uint8_t { Creates, Joins, Watches };

  class Observer {
   public:
    /// It has its first view, of this match.
    virtual void on_entered(LoadClient& client, MatchId id) = 0;
    virtual void on_turn(LoadClient& client) = 0;
    virtual void on_left(LoadClient& client) = 0;
    virtual void on_gone(LoadClient& client) = 0;
    /// The client does nothing more.
    virtual void on_error(LoadClient& client, const std::string& what) = 0;

   protected:
    ~Observer() = default;
  };

  struct Setting {
    net::Loop* loop = nullptr;
    Observer* observer = nullptr;
    LoadCounts* counts = nullptr;
    net::Address address;
    std::string password;
    bool leaves = false;  ///< After a match, in place of asking for a rematch.
    Transport transport = Transport::Tcp;
    Rules rules;
  };

  LoadClient(const Setting& setting, std::size_t index, Part part)
      : setting_(&setting), index_(index), part_(part) {}
  virtual ~LoadClient() = default;

  /// Over a new connection. `id` is unused by one that creates.
  void enter(MatchId id);
  /// If it is its turn.
  void play();
  void keep_alive(Time now);
  /// Leaves its match and hangs up. Observer::on_gone() follows.
  void quit();

  std::size_t index() const { return index_; }
  Part part() const { return part_; }

 private:
  void on_bytes(std::string_view bytes) override;
  void on_closed() override;
  void greet(MatchId id);
  void handle(const v1::ServerMessage& message);
  void on_view(const v1::MatchView& view);
  void on_move(const v1::CardPlayed& played);
  void get_ready(v1::Seat seat);
  void send(const v1::ClientMessage& message);
  void fail(const std::string& what);

  const Setting* setting_;
  std::size_t index_;
  Part part_;
  std::optional<net::Dial> dial_;
  std::optional<net::TlsHandshake> handshake_;
  std::unique_ptr<net::Connection> connection_;
  wire::FrameReader reader_{kMaxServerFrame};
  std::string secret_;
  v1::Seat seat_ = v1::SEAT_UNSPECIFIED;
  v1::Phase phase_ = v1::PHASE_UNSPECIFIED;
  std::uint32_t moves_ = 0;
  std::uint32_t cards_ = 0;  ///< In its hand. Right only with baskets, which a choice needs.
  bool on_turn_ = false;
  bool quitting_ = false;
  Time sent_at_;
  Time heard_at_ = kNever;
  std::chrono::steady_clock::time_point played_at_;
};

}  // namespace catfish::cli
