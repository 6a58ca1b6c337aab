#pragma once

#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "catfish/v1/protocol.pb.h"

namespace catfish::testing {

/// Checks that games, pauses, avatars, cats and choices change only as somebody has asked.
class ChangeAuditor {
 public:
  /// `name` is that of the client which sent the request, or was sent the view.
  void note_request(const std::string& name, const v1::ClientMessage& request);
  /// `before` is the view that the same connection had last, unless it has just entered.
  void audit_view(const std::string& name, const std::optional<v1::MatchView>& before,
                  const v1::MatchView& view) const;
  void audit_move(const v1::MatchView& view, const v1::CardPlayed& move) const;

 private:
  bool has_sent(const std::string& name, int kind, std::uint64_t detail = 0) const {
    return sent_.contains({name, kind, detail});
  }
  void audit_players(const v1::MatchSummary& match) const;
  void audit_game(const v1::MatchView& before, const v1::MatchView& view) const;
  void audit_avatars(const v1::MatchSummary& before, const v1::MatchSummary& after) const;

  /// A name, a kind of request, and the avatar, the pause flag or the move that it carried.
  std::set<std::tuple<std::string, int, std::uint64_t>> sent_;
  std::set<std::string> games_asked_for_;  ///< Each a serialised GameTerms.
};

}  // namespace catfish::testing
