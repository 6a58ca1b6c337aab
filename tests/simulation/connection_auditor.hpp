#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "tests/simulation/change_auditor.hpp"
#include "tests/simulation/match_auditor.hpp"

namespace catfish::testing {

/// What the auditors of all connections know together. It outlasts restarts of the server.
struct AuditLog {
  bool server_is_locked = false;
  MatchAuditor matches;
  ChangeAuditor changes;
  /// By resume token: the match of a seat that its player has not asked to give up.
  std::map<std::string, MatchId> seats;
  /// Each name, with each serialised Say that came from it.
  std::set<std::pair<std::string, std::string>> said;
  /// Names whose Resign or Leave has no answer yet. It may have met a deal that they never saw.
  std::multiset<std::string> giving_up;
  /// Matches whose owner has asked to free a seat.
  std::set<MatchId> freeing_seats;
  /// Matches in which a seat was freed. A new owner's view may be sent after that seat's Left.
  std::set<MatchId> freed_seats;
  /// Ids that led a client to a later match.
  std::set<MatchId> old_links;
};

/// Reads both directions of one connection, and checks that each answer fits what was asked.
class ConnectionAuditor {
 public:
  explicit ConnectionAuditor(AuditLog& log) : log_(&log) {}

  void on_request(const v1::ClientMessage& request);
  void on_message(const v1::ServerMessage& message);

 private:
  struct Asked {
    v1::ClientMessage request;
    bool match_had_ended = false;  ///< For FetchRecord: its result had been shown by then.
  };

  /// Removes and returns the oldest unanswered request of one of these kinds.
  Asked take(std::initializer_list<int> kinds);
  bool has_asked(int kind) const;
  /// Whether a Leave is unanswered, and is not behind a request to enter a match.
  bool leave_is_next() const;
  void on_welcome(const v1::Welcome& welcome);
  void on_refusal(const v1::Refusal& refusal);
  void on_view(const v1::MatchView& view);
  void on_entry(const v1::MatchView& view);
  void on_further_view(const v1::MatchView& view);
  void note_owner(const v1::MatchView& view);
  void on_seat_freed();
  void on_moved();
  void on_left();
  void on_said(const v1::Said& said);
  void on_history(const v1::History& history);
  void on_record(const v1::Record& record);
  void end_giving_up();

  AuditLog* log_;
  std::deque<Asked> unanswered_;
  std::string name_;
  std::string token_;
  bool had_seat_at_hello_ = false;
  bool is_resuming_ = false;
  bool is_being_moved_ = false;
  bool frees_seats_ = false;
  std::optional<v1::MatchView> view_;  ///< None in the lobby.
};

}  // namespace catfish::testing
