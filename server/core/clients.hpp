#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/game/coat.hpp"
#include "common/game/seat.hpp"
#include "common/wire/features.hpp"
#include "common/wire/frame.hpp"
#include "common/wire/limits.hpp"
#include "common/wire/rate_limiter.hpp"
#include "server/core/id_table.hpp"

namespace catfish::server {

struct Guest;
struct Room;

/// Never reused, so the late close of an old connection can't be taken for that of a newer one.
enum class ConnectionId : std::uint64_t {};

enum class Admission : std::uint8_t { Admitted, ServerFull, AddressFull };

inline constexpr RateLimiter kChatRate{std::chrono::seconds(2), 5};

/// Counts the messages that call for an answer. Other people cause them, so each answer is outside
/// the rate limit, even if it comes too late to be of use.
class Prompts {
 public:
  void add() { unanswered_ = std::min<std::uint16_t>(unanswered_, kMostKept - 1) + 1; }
  bool take() {
    if (unanswered_ == 0) return false;
    --unanswered_;
    return true;
  }

 private:
  static constexpr std::uint16_t kMostKept = 500;
  std::uint16_t unanswered_ = 0;
};

/// One connection, of any kind. A Player outlives it, and gets a new Client on reconnecting.
struct Client {
  ConnectionId id{};
  Room* room = nullptr;
  std::optional<Seat> seat;
  Admission admission = Admission::Admitted;
  bool closing = false;
  bool awaits_flush = false;
  bool has_identified = false;
  bool is_screen = false;    ///< Follows the board.
  std::optional<Coat> coat;  ///< The one that they would like.
  Time heard_at;
  Time delayed_until = kNever;
  wire::FrameReader reader{kMaxClientFrame};
  std::string outbox;
  Features features;
  std::uint32_t status_version = 0;  ///< Of the status that it was last sent.
  std::string token_hash;            ///< Empty until Hello is accepted.

  RateLimiter requests{Duration(1000 / kMessagesPerSecond), kMessageBurst};
  Prompts ready_prompts;   ///< Views that showed this player as not ready.
  Prompts secret_prompts;  ///< Offers of a deal.
  RateLimiter chat = kChatRate;
  std::unique_ptr<std::string> delayed_request;
  std::string address;
  Guest* guest = nullptr;  ///< From Hello until the connection ends.
  std::size_t spectator_index = 0;
  MatchId freed_from = 0;  ///< The match in which this client's seat was last freed.

  bool is_greeted() const { return !token_hash.empty(); }
  bool is_delayed() const { return delayed_until != kNever; }
};

/// Where the hub's output goes. It gives whole frames, and never learns how they travel.
class Transport {
 public:
  virtual void send(ConnectionId id, std::string_view bytes) = 0;
  /// The hub has forgotten this connection: send what is queued and close it.
  virtual void finish(ConnectionId id) = 0;

 protected:
  ~Transport() = default;
};

/// Every connection, and what waits to be sent to each.
class Clients {
 public:
  /// One that is over a limit is only kept until it has been told so, and counts towards none.
  Client& add(const std::string& address, std::size_t max_connections, Time now);
  /// Lets the host in past the limits.
  void admit(Client& client);
  Client* find(ConnectionId id);
  std::size_t size() const { return by_id_.size(); }

  void greet(Client& client, std::string token_hash);
  std::size_t greeted() const { return greeted_; }

  template <typename Visit>
  void for_each(Visit&& visit) {
    for (const auto& [id, client] : by_id_) visit(*client);
  }

  void send(Client& client, std::string_view frames);
  void send(Client& client, const google::protobuf::MessageLite& message);
  /// It stays valid, and in its match, until the flush: callers may be walking a list that has it.
  void hang_up(Client& client);

  /// One that was hung up on since the last call, if any.
  Client* next_departure();
  /// One write a connection; then forgets those that were hung up on.
  void flush(Transport& transport);

 private:
  void note_output(Client& client);
  void forget(const Client& client);

  IdTable<ConnectionId, std::unique_ptr<Client>> by_id_;
  std::unordered_map<std::string, std::size_t> admitted_by_address_;
  std::vector<Client*> to_flush_;
  std::vector<Client*> departures_;
  std::uint64_t last_id_ = 0;
  std::size_t admitted_ = 0;
  std::size_t greeted_ = 0;
};

}  // namespace catfish::server
