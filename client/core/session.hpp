#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/core/connect/greeting.hpp"
#include "client/core/connect/key_pinning.hpp"
#include "client/core/connect/reconnector.hpp"
#include "client/core/match/match_tracker.hpp"
#include "client/core/match/queue_place.hpp"
#include "client/core/pending_requests.hpp"
#include "client/core/server_feeds.hpp"

namespace catfish::client {

/// All that another process needs to take our seat again.
struct SeatCredentials {
  std::string server_id;
  std::string server_name;
  std::string token;
  std::string name;
  std::string opponent;
  std::optional<DealSecret> deal_secret;
  MatchId match_id = 0;
  std::string key;  ///< Of the server that gave the token. A saved seat may name none.

  friend bool operator==(const SeatCredentials&, const SeatCredentials&) = default;
};

struct SessionOptions {
  std::string name;
  std::string password;  ///< The server's.
  std::optional<SeatCredentials> resume;
  std::optional<Avatar> avatar;
  Role role = Role::Person;
  std::string host_key;
  SecretFor secret_for;  ///< Unset, or giving nothing: the server knows us only by name.
  KeyPinningOptions pinning;
  std::vector<Login> logins;
  /// After a match of the arena, we get ready for the next no sooner than this.
  Duration time_for_result{};
  /// Without this the server neither enters us in a class, nor sends us away after one.
  bool joins_class = true;
};

/// A client without its socket and clock. After each call, take its output and its events.
/// session.cpp keeps the connection and sends the requests. session_in_match.cpp keeps our place
/// in a match.
class Session {
 public:
  /// Its first output asks for a connection.
  Session(SessionOptions options, fair::Entropy entropy, Time now);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  void command(const Command& command, Time now);
  /// For the connections that follow, which may reach another server.
  void set_host_key(std::string key) { greeting_.host_key = std::move(key); }
  void connected(Time now, Peer peer);
  void receive(std::string_view bytes, Time now);
  /// The dial failed, or the connection ended.
  void disconnected(Error why, Time now);
  void tick(Time now);
  Time deadline() const;

  const State& state() const { return state_; }
  bool would_trust(const Peer& peer) const { return pinning_.would_trust(peer); }
  /// While we have a seat or a place in a queue. Save it before sending the output, which may
  /// reveal a secret.
  std::optional<SeatCredentials> credentials() const;
  /// Whether a command of this kind still waits for its answer.
  template <typename Kind>
  bool is_pending() const {
    return pending_.find<Kind>() != nullptr;
  }
  Output take_output() { return connection_.take_output(); }
  std::vector<Event> take_events() { return std::exchange(events_, {}); }

 private:
  // session.cpp
  void handle(const v1::ServerMessage& message, Time now);
  void on_welcome(const v1::Welcome& welcome, Time now);
  void on_refusal(const v1::Refusal& refusal, Time now);
  void retry(Time now);
  void start_afresh(Time now);
  void accept_key(Time now);
  void use_password(const std::string& password, Time now);
  void forget_old_server(Time now);
  void forget_token(ErrorCode cause);
  bool dials_again_after(ErrorCode code) const;
  void request(const Command& command, Time now);
  void send(const Command& command, Time now);
  void send_pending_again(bool resumed, Time now);
  void report(Error error, std::optional<Command> request = std::nullopt);

  // session_in_match.cpp
  void on_back_online(bool resumed, Time now);
  void on_place_gone(Time now);
  void on_view(const v1::MatchView& view, Time now);
  void on_moved();
  void on_removed();
  void on_left(Time now, event::Left left = {});
  void complete_by_view(const MatchState& next);
  void play(command::Play card, Time now);
  void send_avatar_if_due(Time now);
  void apply_deal_step(const DealExchange::Step& step, Time now);
  void answer_arena_pairing(Time now);
  bool is_in_a_match() const { return state_.match || resume_; }
  bool holds_unfinished_seat() const;
  bool is_giving_up_seat() const;

  Greeting greeting_;
  KeyPinning pinning_;
  std::string peer_key_;
  Duration time_for_result_;
  Time result_shown_until_ = kNever;  ///< kNever while no result of the arena is being read.
  /// We asked to leave a match that was not running. If the next view shows that cards were dealt
  /// while we were cut off, the Leave would resign, so no request is sent until then.
  bool waits_to_leave_ = false;
  /// Set from a PickCat until a view shows that avatar. We send it again, because the link may have
  /// failed or the opponent may have had that avatar.
  bool avatar_is_due_ = false;
  std::optional<SeatCredentials> resume_;  ///< Until the server has said what became of that seat.
  bool has_been_online_ = false;
  Time late_hellos_until_;
  /// Without a limit, two clients with one token would take the seat from each other for ever.
  RateLimiter resumes_after_replacement_{std::chrono::minutes(1), 5};
  State state_;
  std::vector<Event> events_;
  Reconnector connection_;
  PendingRequests pending_;
  DealExchange exchange_;
  QueuePlace queue_place_;
  MatchTracker tracker_{state_.match, events_};
  ServerFeeds feeds_{state_, events_, pending_};
};

}  // namespace catfish::client
