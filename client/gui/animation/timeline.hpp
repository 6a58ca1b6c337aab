#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "common/game/view.hpp"
#include "common/wire/time.hpp"

namespace catfish::gui {

/// The cards at one moment, as far as they may be drawn.
struct Snapshot {
  BySeat<Cards> faces;  ///< Empty for a hand that is hidden.
  BySeat<std::uint32_t> sizes;
  Cards table;
  std::uint32_t moves = 0;
  std::optional<Seat> turn;
  std::optional<BySeat<Cards>> baskets;  ///< Only under that rule.

  /// The cards that count towards winning: the basket if there is one, or else the hand.
  std::uint32_t score(Seat seat) const;
  std::optional<BySeat<std::uint32_t>> basket_sizes() const {
    if (!baskets) return std::nullopt;
    return BySeat<std::uint32_t>{score(Seat::First), score(Seat::Second)};
  }
  /// Whether the seat holds one card, which may decide the game.
  bool is_last_chance(Seat seat) const;

  friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

Snapshot snapshot_of(const View& view, const Rules& rules);
/// Both hands open.
Snapshot snapshot_of(const Game& game);

/// A move, with the cards that it caught in table order.
struct PlayedMove {
  Move move;
  Cards caught;
};

/// Makes the game's next move, as it was recorded unless there is a choice.
PlayedMove play_next(Game& game, std::optional<std::uint32_t> choice = {});

/// Fly: a card goes to the row. Find: its player looks for the match. Cast: the line goes out and
/// hooks that. Reel: the catch is pulled in.
enum class Stage : std::uint8_t { Rest, Deal, Fly, Find, Cast, Reel };

/// A stage that has just begun, for the sound that goes with it.
struct StageStart {
  Stage stage = Stage::Rest;
  Move move;
};

/// Animates the moves that it is given, a stage at a time. It speeds up when moves are waiting, and
/// the game never waits for it.
class Timeline {
 public:
  /// Shows this at once, with nothing to animate.
  void jump_to(Snapshot snapshot);
  void deal(Snapshot dealt, Time now);
  void add(PlayedMove play, Snapshot after, Time now);

  /// `pace` 2 is twice as fast. A move's stages are Fly, then Cast and Reel if it catches, then
  /// Rest. A catch by one of the `finders` waits in Find before it is cast for: until end_find(),
  /// for some seconds, or until that seat has moved again.
  std::vector<StageStart> advance(Time now, float pace = 1, BySeat<bool> finders = {});
  void end_find() { is_found_ = stage_ == Stage::Find; }

  Stage stage() const { return stage_; }
  float progress() const;
  bool is_at_rest() const { return stage_ == Stage::Rest && waiting_.empty(); }
  /// The cards before the move that is being shown.
  const Snapshot& shown() const { return shown_; }
  /// Only from Fly to Reel.
  const PlayedMove& play() const { return waiting_.front().play; }
  const Snapshot& after() const { return waiting_.front().after; }
  const std::optional<PlayedMove>& last_catch() const { return last_catch_; }
  /// Whether the seat has made a move that is not fully shown yet.
  bool is_behind(Seat seat) const;

 private:
  struct Step {
    PlayedMove play;
    Snapshot after;
  };

  float stage_length() const;
  bool should_find(BySeat<bool> finders) const;
  StageStart next_stage(BySeat<bool> finders);
  void finish_move();

  Snapshot shown_;
  std::deque<Step> waiting_;
  std::optional<PlayedMove> last_catch_;
  Stage stage_ = Stage::Rest;
  float elapsed_ = 0;  ///< Seconds into the stage.
  bool is_found_ = false;
  Time advanced_at_;
};

}  // namespace catfish::gui
