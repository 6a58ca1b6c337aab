#pragma once

#include <optional>
#include <vector>

#include "client/gui/animation/timeline.hpp"
#include "client/gui/base/canvas.hpp"
#include "common/fair/record.hpp"
#include "common/game/avatar.hpp"

namespace catfish::gui {

/// The figures of a finished match, for the result and the replay.
struct MatchStats {
  /// The first seat's score less the second's, at a few hundred even steps from the deal to the
  /// end.
  std::vector<int> leads;
  std::optional<PlayedMove> biggest_catch;
  std::uint32_t moves = 0;  ///< Fewer than the record's if its deal ends sooner.
  Snapshot end;
};

MatchStats stats_of(const fair::Record& record);

/// The line rises while `above` gains.
void draw_lead_chart(Canvas& canvas, Rect area, const MatchStats& stats, Seat above,
                     BySeat<Avatar> avatars);

}  // namespace catfish::gui
