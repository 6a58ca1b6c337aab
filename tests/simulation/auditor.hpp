#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/fair/record.hpp"
#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

/// Throws if a promise was broken.
void demand(bool holds, std::string_view promise);

/// Reads all that the server sends, and holds it against the plain referee.
class Auditor {
 public:
  /// `viewer` is the name of whoever gets these bytes.
  void overhear(const std::string& viewer, std::string_view frames);
  void note_restart();
  /// Once the deal is public, everything shown during the match can be checked.
  void audit(const fair::Record& record) const;

 private:
  struct Sighting {
    std::string viewer;
    v1::MatchView view;
  };
  /// How far a match has got: its phase, then its moves.
  using Reach = std::pair<v1::Phase, std::uint32_t>;
  struct SeenMatch {
    std::vector<Sighting> views;
    std::vector<Move> moves;
    Reach shown;
    Reach shown_before_restart;
  };

  void note_view(const std::string& viewer, const v1::MatchView& view);

  std::map<MatchId, SeenMatch> seen_;
  std::map<std::string, MatchId> watching_;
};

}  // namespace catfish::testing
