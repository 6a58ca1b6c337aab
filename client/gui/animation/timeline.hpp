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
struct Play {
  Move move;
  Cards caught;
};

/// Makes the game's next move.
Play play_next(Game& game);

enum class Stage : std::uint8_t { Rest, Deal, Fly, Glow, Sweep };

/// A stage that has just begun, for the sound that goes with it.
struct Cue {
  Stage stage = Stage::Rest;
  Move move;
};

/// Lets the picture follow the game, a stage at a time. It hurries when it is behind, and it never
/// holds the game up.
class Timeline {
 public:
  /// Shows this at once, with nothing to animate.
  void jump_to(Snapshot snapshot);
  void deal(Snapshot dealt, Time now);
  void add(Play play, Snapshot after, Time now);

  /// `pace` 2 is twice as fast. A move's cues are Fly, then Glow and Sweep if it catches, then
  /// Rest.
  std::vector<Cue> advance(Time now, float pace = 1);

  Stage stage() const { return stage_; }
  float progress() const;
  bool is_at_rest() const { return stage_ == Stage::Rest && waiting_.empty(); }
  /// The cards before the move that is being shown.
  const Snapshot& shown() const { return shown_; }
  /// Only during Fly, Glow and Sweep.
  const Play& play() const { return waiting_.front().play; }
  const Snapshot& after() const { return waiting_.front().after; }
  const std::optional<Play>& last_catch() const { return last_catch_; }

 private:
  struct Step {
    Play play;
    Snapshot after;
  };

  float stage_length() const;
  Cue next_stage();
  void finish_move();

  Snapshot shown_;
  std::deque<Step> waiting_;
  std::optional<Play> last_catch_;
  Stage stage_ = Stage::Rest;
  float elapsed_ = 0;  ///< Seconds into the stage.
  Time advanced_at_;
};

}  // namespace catfish::gui
