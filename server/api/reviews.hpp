#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "common/game/highlights.hpp"
#include "common/game/hindsight.hpp"
#include "server/api/connections.hpp"

namespace catfish::server {

class Services;

/// Answers ReviewMatch. It works on one review at a time, one step in a turn of the loop, and keeps
/// the latest ones for whoever asks next.
class Reviews {
 public:
  explicit Reviews(Services& services) : services_(&services) {}

  /// Throws Refused.
  void ask(Connection& connection, MatchId match);

 private:
  /// A match, and the seat whose moves are judged. With no seat, both are.
  using Key = std::pair<MatchId, std::optional<Seat>>;

  struct Subject {
    Key key;
    const Game* game = nullptr;
  };

  struct Work {
    explicit Work(const Subject& subject)
        : key(subject.key), highlights(*subject.game), costliest(*subject.game, key.second) {}

    Key key;
    HighlightSearch highlights;
    CostliestMoveSearch costliest;
  };

  /// None unless the connection is in that match, and it is over.
  std::optional<Subject> subject_for(const Connection* connection, MatchId match) const;
  bool send_if_known(Connection& connection, const Key& key);
  void schedule();
  void serve_next_asker();
  void go_on_with(Work& work);

  Services* services_;
  std::deque<ConnectionId> askers_;
  std::map<ConnectionId, MatchId> asked_for_;
  /// For the first asker. It is finished even if they leave, so that none is begun twice.
  std::optional<Work> work_;
  std::map<Key, std::string> frames_;
  std::deque<Key> oldest_first_;
};

}  // namespace catfish::server
