#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/io/local_server.hpp"
#include "client/io/session_thread.hpp"

namespace catfish::gui {

struct VisitPlan {
  client::ConnectOptions link;
  std::vector<client::Command> first;
  bool projector = false;
};

/// A stay with one server: the link, and the cat if it was called.
class Visit {
 public:
  /// A throwaway server ends with the visit.
  explicit Visit(std::optional<client::LocalServer> throwaway) : server_(std::move(throwaway)) {}

  /// Call it first. Called again, it hangs up and starts afresh.
  void start(VisitPlan plan);
  const VisitPlan& plan() const { return plan_; }

  void send(const client::Command& command);
  /// Repeats the last request that could need a match's password.
  void retry_with(const std::string& match_password);
  bool has_tried_match_password() const { return !match_password_.empty(); }
  std::optional<client::Update> poll();
  const client::State& state() const { return state_; }

  /// Into the match that we wait in.
  void call_the_cat(const std::string& name);
  bool has_called_the_cat() const;
  /// How many seats we and our cat have in a match that is not over.
  std::size_t players_of_ours() const;

 private:
  void remember(const client::Command& command);

  VisitPlan plan_;
  std::optional<client::LocalServer> server_;
  client::State state_;
  std::optional<client::Command> last_request_;
  std::string match_password_;
  MatchId cat_called_to_ = 0;
  std::unique_ptr<client::SessionThread> cat_;
  std::unique_ptr<client::SessionThread> link_;
};

/// Whether the server has more players than `ours`. Waits a moment for its answer.
bool are_others_playing(const net::Address& server, const std::string& password, std::size_t ours);

}  // namespace catfish::gui
