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

  friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

Snapshot snapshot_of(const View& view);
/// Both hands open.
Snapshot snapshot_of(const Game& game);

/// A move, with the cards that it caught in table order.
struct PlayedMove {
  Move move;
  Cards caught;
};

/// Makes the game's next move.
PlayedMove play_next(Game& game);

/// Fly: a card goes to the row. Glow: the cards that it catches light up. Sweep: they go to the
/// hand.
enum class Stage : std::uint8_t { Rest, Deal, Fly, Glow, Sweep };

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

  /// `pace` 2 is twice as fast. A move's stages are Fly, then Glow and Sweep if it catches, then
  /// Rest.
  std::vector<StageStart> advance(Time now, float pace = 1);

  Stage stage() const { return stage_; }
  float progress() const;
  bool is_at_rest() const { return stage_ == Stage::Rest && waiting_.empty(); }
  /// The cards before the move that is being shown.
  const Snapshot& shown() const { return shown_; }
  /// Only during Fly, Glow and Sweep.
  const PlayedMove& play() const { return waiting_.front().play; }
  const Snapshot& after() const { return waiting_.front().after; }
  const std::optional<PlayedMove>& last_catch() const { return last_catch_; }

 private:
  struct Step {
    PlayedMove play;
    Snapshot after;
  };

  float stage_length() const;
  StageStart next_stage();
  void finish_move();

  Snapshot shown_;
  std::deque<Step> waiting_;
  std::optional<PlayedMove> last_catch_;
  Stage stage_ = Stage::Rest;
  float elapsed_ = 0;  ///< Seconds into the stage.
  Time advanced_at_;
};

}  // namespace catfish::gui
