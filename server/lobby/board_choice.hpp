#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "server/room/room_state.hpp"

namespace catfish::server {

inline constexpr std::size_t kMatchesOnBoard = 16;
/// A match with no move for this long has stalled.
inline constexpr Duration kStalledAfter = std::chrono::seconds(10);
inline constexpr Duration kFeaturedFor = std::chrono::seconds(30);
inline constexpr Duration kBoardRotatesEvery = std::chrono::seconds(20);

/// What the choice needs to know of a running match.
struct MatchActivity {
  RoomId pair{};                 ///< A rematch has the same.
  double lead = 0;               ///< From 0, when it is level, to 1.
  std::optional<Time> moved_at;  ///< None while it is paused.
};

/// None for a room that is locked or not running, or if there is no room.
std::optional<MatchActivity> activity_of(const RoomState* room);

/// Which matches a big screen shows, and which of them large.
class BoardChoice {
 public:
  /// None for a match that is not to be shown.
  using GetActivity = std::function<std::optional<MatchActivity>(MatchId)>;

  /// New matches come from `candidates`. One on the board stays while it has an activity, even if
  /// it is no longer a candidate. An update asks about 150 matches at most.
  void update(const std::set<MatchId>& candidates, const GetActivity& get_activity, Time now);

  /// By rising id.
  std::vector<MatchId> shown() const;
  /// One of them, or 0 if there are none.
  MatchId featured() const { return featured_; }

 private:
  struct Tile {
    MatchActivity activity;
    Time shown_since;

    bool is_moving(Time now) const {
      return activity.moved_at && now - *activity.moved_at < kStalledAfter;
    }
  };

  void add_new_matches(const std::set<MatchId>& candidates, const GetActivity& get_activity,
                       Time now);
  bool free_a_tile(Time now);
  void choose_featured(Time now);
  std::optional<MatchId> closest_due(Time now) const;

  std::map<MatchId, Tile> tiles_;
  MatchId searched_to_ = 0;
  MatchId featured_ = 0;
  RoomId featured_pair_{};
  Time featured_since_;
  std::set<RoomId> due_;  ///< The pairs that have not been featured in this round.
};

}  // namespace catfish::server
