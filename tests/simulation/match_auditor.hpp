#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "common/fair/record.hpp"
#include "common/game/game.hpp"

namespace catfish::testing {

/// Collects all that anybody was shown of each match, and checks it against the plain referee.
class MatchAuditor {
 public:
  /// `viewer` is the name of the client that was sent it, if that can be known.
  void note_view(const std::string& viewer, const v1::MatchView& view);
  void note_move(MatchId id, const Move& move);
  /// From a view, the history or a record, which must all agree.
  void note_result(MatchId id, std::uint32_t moves, Outcome outcome);
  /// The player asked to resign or leave while in this match.
  void note_giving_up(MatchId id, const std::string& name) { seen_[id].gave_up.insert(name); }
  void note_restart();
  /// With a host, a match can end early though neither player asked.
  void allow_any_early_end() { allows_any_early_end_ = true; }

  bool has_result(MatchId id) const { return seen_.contains(id) && seen_.at(id).result; }
  bool is_locked(MatchId id) const { return seen_.contains(id) && seen_.at(id).locked; }
  bool is_of_an_arena(MatchId id) const {
    return seen_.contains(id) && seen_.at(id).is_of_an_arena;
  }
  /// The matches that somebody has seen dealt.
  std::set<MatchId> dealt() const;
  std::set<MatchId> ended() const;
  /// Once the deal is public, everything shown during the match can be checked.
  void audit(const fair::Record& record);

 private:
  struct Sighting {
    std::string viewer;
    v1::MatchView view;
  };
  /// How far a match has got: its phase, then its moves.
  using Progress = std::pair<v1::Phase, std::uint32_t>;
  struct SeenMatch {
    std::vector<Sighting> views;
    std::vector<Move> moves;
    std::optional<std::pair<std::uint32_t, Outcome>> result;
    std::set<std::string> gave_up;
    Progress shown;
    Progress shown_before_restart;
    bool locked = false;
    bool is_of_an_arena = false;
  };

  static void audit_early_end(const SeenMatch& seen, const fair::Record& record);

  std::map<MatchId, SeenMatch> seen_;
  bool allows_any_early_end_ = false;
};

}  // namespace catfish::testing
