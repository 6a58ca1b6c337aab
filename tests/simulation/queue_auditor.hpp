#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catfish/v1/protocol.pb.h"

namespace catfish::testing {

/// The name of the program that has no features.
inline constexpr const char* kOldProgram = "old";

/// Reads every view of one room, as a spectator gets them, and checks its queue and its score.
/// Everyone in the room has a name of their own.
class QueueAuditor {
 public:
  /// They have asked to give up their seat or their place.
  void note_leaving(const std::string& name) { leaving_.insert(name); }
  /// The next view is the first since the server was down.
  void note_restart() { has_restarted_ = true; }
  /// `may_hold_seats` is for the time that people have to come back after that.
  void audit(const v1::MatchView& view, bool may_hold_seats);

 private:
  void count_result(const v1::MatchView& view);
  void audit_score(const v1::MatchView& view) const;
  void audit_seat_change(const v1::MatchView& view) const;
  void audit_those_who_went(const v1::MatchView& before, const v1::MatchView& view);

  std::optional<v1::MatchView> last_;
  std::set<std::string> leaving_;
  std::set<std::uint64_t> counted_;
  std::map<std::string, std::array<std::uint32_t, 3>> scores_;  ///< Wins, losses and draws.
  std::map<std::string, int> wins_in_a_row_;
  std::vector<std::string> by_time_seated_;
  bool has_restarted_ = false;
};

}  // namespace catfish::testing
