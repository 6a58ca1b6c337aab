#pragma once

#include <future>
#include <optional>

#include "client/gui/base/canvas.hpp"
#include "common/fair/record.hpp"
#include "common/game/hindsight.hpp"
#include "common/wire/time.hpp"

namespace catfish::gui {

/// The move of a finished game that cost most. The tiger thinks on another thread, and nothing
/// here waits for it, not even the destructor.
class Advice {
 public:
  /// With no seat, the move may be either player's.
  Advice(const fair::Record& record, std::optional<Seat> seat);

  /// Takes the answer if it has come. Call it again at next_check().
  void collect();
  Time next_check(Time now) const;

  bool is_ready() const { return !answer_.valid(); }
  const std::optional<CostlyMove>& costliest() const { return costliest_; }

 private:
  std::future<std::optional<CostlyMove>> answer_;
  std::optional<CostlyMove> costliest_;
};

/// What was laid, and what the tiger would have laid.
void draw_advice(Canvas& canvas, Rect room, const CostlyMove& move,
                 const BySeat<std::string>& names);

}  // namespace catfish::gui
