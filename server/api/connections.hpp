#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/wire/features.hpp"
#include "common/wire/frame.hpp"
#include "server/base/connection_slot.hpp"
#include "server/base/ids.hpp"
#include "server/base/limits.hpp"

namespace catfish::server {

/// Counts the messages that call for an answer. Other people cause them, so each answer is outside
/// the rate limit, even if it comes too late to be of use.
class RateLimitCredits {
 public:
  void add() { count_ = std::min(count_ + 1, limits::kRateLimitCredits); }
  bool take() {
    if (count_ == 0) return false;
    --count_;
    return true;
  }

 private:
  int count_ = 0;
};

/// How a connection got past the lock and the password.
enum class Entry : std::uint8_t { HoldsAPlace, ByEarlierVisit, AsANewcomer };

/// One connection, of any kind. A person and their seat outlive it.
struct Connection {
  ConnectionId id{};
  PersonId person = 0;  ///< 0 until Hello is accepted.
  std::optional<RoomId> room;
  Admission admission = Admission::Admitted;
  Entry entry = Entry::HoldsAPlace;
  bool is_closing = false;
  bool awaits_flush = false;
  bool awaits_turn = false;  ///< Its share of a turn of the loop ended before its requests did.
  bool has_identified = false;
  bool is_encrypted = false;
  bool has_host_pass = false;        ///< It is the host's by a browser's pass, and not by the key.
  bool was_entered_unasked = false;  ///< Into the arena of a class.
  Features features;
  Time heard_at;
  Time greeted_at;
  wire::FrameReader reader{kMaxClientFrame};
  std::string outbox;
  std::string address;

  RateLimiter requests = limits::kRequests;
  RateLimiter chat = limits::kChat;
  RateLimiter queue_joins = limits::kQueueJoins;
  RateLimitCredits ready_credits;   ///< For views that showed this player as not ready.
  RateLimitCredits secret_credits;  ///< For offers of a deal.
  Time delayed_until = kNever;      ///< With a request whose password is checked only then.
  std::unique_ptr<std::string> delayed_request;
  MatchId freed_from = 0;  ///< The match in which its seat was last freed.

  bool is_greeted() const { return person != 0; }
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
class Connections {
 public:
  /// One that is over a limit is only kept until it has been told so, and counts towards none.
  Connection& add(const std::string& address, std::size_t max_connections, Time now);
  /// Lets the host in past the limits.
  void admit(Connection& connection);
  Connection* find(ConnectionId id);
  Connection& at(ConnectionId id) { return by_id_.at(id); }
  std::size_t size() const { return by_id_.size(); }

  template <typename Visit>
  void for_each(Visit&& visit) {
    for (auto& [id, connection] : by_id_) visit(connection);
  }

  void send(Connection& connection, std::string_view frames);
  void send(Connection& connection, const google::protobuf::MessageLite& message);
  /// It stays valid, and in its room, until the flush: callers may be walking a list that has it.
  void hang_up(Connection& connection);

  /// One that was hung up on since the last call, if any.
  Connection* next_departure();
  /// One write a connection; then forgets those that were hung up on.
  void flush(Transport& transport);

 private:
  void note_output(Connection& connection);
  void forget(const Connection& connection);

  std::unordered_map<ConnectionId, Connection> by_id_;
  std::unordered_map<std::string, std::size_t> admitted_by_address_;
  std::vector<Connection*> to_flush_;
  std::vector<Connection*> departures_;
  std::uint64_t last_id_ = 0;
  std::size_t admitted_ = 0;
};

}  // namespace catfish::server
