#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/game.hpp"

namespace catfish::gui {

/// A move is Dequeue and Push, or else Dequeue, Pop and Enqueue. Pop takes all cards down to the
/// match. Start and End move no card.
enum class Operation : std::uint8_t { Start, Dequeue, Push, Pop, Enqueue, End };

/// Where every card is after one operation.
struct LessonStep {
  Operation operation = Operation::Start;
  std::uint32_t move = 0;  ///< From 1; 0 at the start.
  Seat seat = Seat::First;
  BySeat<Cards> queues;  ///< Head first.
  Cards stack;           ///< Bottom first.
  Cards held;            ///< Out of the queue or the stack, and not yet in either again.
  Cards moved;           ///< What the operation moved, in that order.

  friend bool operator==(const LessonStep&, const LessonStep&) = default;
};

/// The textbook's game as operations on two queues and a stack, and the step that is shown. The
/// engine plays every move, and this only splits it into steps.
class Lesson {
 public:
  /// `finish_round` is that rule, which gives the ending of the common Java program.
  explicit Lesson(const Deal& deal, bool finish_round = false);

  const LessonStep& step() const { return steps_[index_]; }
  /// The game after its last move.
  const Game& end() const { return end_; }
  bool is_at_start() const { return step().operation == Operation::Start; }
  bool is_at_end() const { return step().operation == Operation::End; }

  // At the end or the start, these stay.
  void forward();
  void back();
  /// To the first step of that move. 0 is the start.
  void go_to_move(std::uint32_t move);
  void go_to_end();

  /// After a Dequeue, says how many cards will be popped, and goes forward. 0 is a Push.
  void predict(std::size_t pops);
  /// The prediction that led to this step, if one did.
  std::optional<std::size_t> prediction() const { return prediction_; }
  bool was_predicted_right() const;

 private:
  void take_next_move_apart();

  Game game_;  ///< After the move that steps_ show.
  Game end_;
  std::vector<LessonStep> steps_;  ///< Of one move, since a game may have a million.
  std::size_t index_ = 0;
  std::optional<std::size_t> prediction_;
};

}  // namespace catfish::gui
