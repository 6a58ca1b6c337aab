#pragma once

#include <optional>
#include <vector>

#include "client/core/event.hpp"
#include "client/core/pending_requests.hpp"

namespace catfish::client {

/// Handles the messages that are not about our own match: lists, answers to controls, the host's
/// settings, the arena, the class and the board.
class ServerFeeds {
 public:
  ServerFeeds(State& state, std::vector<Event>& events, PendingRequests& pending)
      : state_(&state), events_(&events), pending_(&pending) {}

  void on_welcome(ServerInfo server);
  /// Throws wire::Invalid.
  void on_message(const v1::ServerMessage& message, Time now);
  void on_sent(const Command& command);

 private:
  void on_notice(const v1::Notice& notice);
  void report_stale_results();
  void on_arena(std::optional<ArenaState> arena);
  void on_control_done(const v1::HostDone& done);
  void on_answer(Event answer);

  State* state_;
  std::vector<Event>* events_;
  PendingRequests* pending_;
  /// We asked for a list with `follow`, and it is still up to date.
  bool follows_results_ = false;
};

}  // namespace catfish::client
