#pragma once

#include "client/gui/animation/timeline.hpp"
#include "client/gui/base/canvas.hpp"
#include "common/fair/record.hpp"
#include "common/game/avatar.hpp"
#include "common/game/highlights.hpp"

namespace catfish::gui {

/// The figures of a finished match, for the result and the replay.
struct MatchStats : Highlights {
  std::uint32_t moves = 0;  ///< Fewer than the record's if its deal ends sooner.
  Snapshot end;
};

MatchStats stats_of(const fair::Record& record);

/// The line rises while `above` gains.
void draw_lead_chart(Canvas& canvas, Rect area, const MatchStats& stats, Seat above,
                     BySeat<Avatar> avatars);

}  // namespace catfish::gui
