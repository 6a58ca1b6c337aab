#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "tests/simulation/final_audit.hpp"
#include "tests/support/request_coverage.hpp"

namespace catfish::testing {

/// Something that the host has set, such as "mute p3". Its value is known only from the server's
/// answer until the next command about it, since a command may be lost or carried out unanswered.
struct HostSetting {
  int commands = 0;
  std::optional<int> value;

  friend bool operator==(const HostSetting&, const HostSetting&) = default;
};

/// What the auditors of all connections in a class know together. It outlasts restarts.
struct ClassLog {
  AcceptedKinds* controls_done = nullptr;  ///< By their numbers in HostCommand.
  MatchAuditor matches;
  ResultsLog results;
  std::map<std::string, HostSetting> settings = {{"text on screen", {0, 0}}};
  bool someone_left_during_a_deal = false;
  std::set<std::string> devices_that_entered;
  /// By arena and person: the most results that they were shown to have.
  std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> results_shown;
};

/// Reads both directions of one connection, and checks that what the host has set holds there.
class ControlAuditor {
 public:
  explicit ControlAuditor(ClassLog& log) : log_(&log) {}

  void on_request(const v1::ClientMessage& request);
  void on_message(const v1::ServerMessage& message);

 private:
  struct Commanded {
    int kind = 0;
    std::string setting;
    HostSetting once_done;
    std::set<MatchId> ended_before;
  };

  /// Whether the setting has had this value since before this connection's latest request, and so
  /// had it when the server made whatever comes now.
  bool holds(const std::string& setting, int value = 1) const;
  bool was_commanded(const std::string& setting) const { return log_->settings.contains(setting); }
  void on_command(const v1::HostCommand& command);
  std::pair<std::string, std::optional<int>> what_it_sets(const v1::HostCommand& command);
  void on_done();
  void on_guests(const v1::GuestList& list);
  void on_welcome();
  void on_refusal(const v1::Refusal& refusal);
  void on_status(const v1::ServerStatus& status) const;
  void on_view(const v1::MatchView& view);
  void on_said(const v1::Said& said) const;
  void on_arena(const v1::ArenaView& arena);

  ClassLog* log_;
  std::map<std::string, HostSetting> settings_at_request_;
  /// Here, or anywhere before this connection began.
  decltype(ClassLog::results_shown) results_shown_;
  v1::Hello hello_;
  std::string device_;
  bool was_served_while_banned_ = false;
  bool came_while_banned_ = false;
  bool is_screen_ = false;
  bool is_leaving_ = false;
  bool is_offered_a_deal_ = false;
  std::optional<v1::MatchSummary> match_;
  std::deque<Commanded> unanswered_;
  std::map<std::uint64_t, v1::Guest> guests_;
  std::map<std::uint64_t, std::string> banned_devices_;  ///< By the id of the ban.
  std::map<std::uint64_t, std::string> muted_devices_;
};

}  // namespace catfish::testing
