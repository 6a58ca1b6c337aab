#include "client/gui/arena/class_parts.hpp"

#include <cmath>

#include "client/gui/base/text_layout.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/screens/countdown.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {

std::uint32_t whole_minutes(std::uint32_t seconds) {
  return (seconds + 59) / 60;
}

std::string class_in_brief(const client::ClassState& class_state) {
  return deck_name(class_state.game) + " · " + tr("{0} min", whole_minutes(class_state.seconds));
}

void draw_class_countdown(Canvas& canvas, Rect room, const client::ClassState& class_state,
                          Time now) {
  canvas.fill(room, theme::kInk, theme::kRadius);
  room = Rect::around(room.centre(), {room.width - 24, std::min(room.height - 24, 400.F)});
  write(canvas, tr("Get ready!"), room.cut_top(70), {52, theme::kPaper, Align::Centre, true});
  // It stays at 1 until the server has said that play has begun.
  const std::int64_t seconds =
      std::max<std::int64_t>(count_down_to(class_state.starts_at, now).seconds, 1);
  write(canvas, std::to_string(seconds), room,
        {std::floor(room.height * 0.85F), theme::kSun, Align::Centre, true});
}

Time next_class_tick(const std::optional<client::ClassState>& class_state, Time now) {
  const bool counts_down = class_state && class_state->phase == client::ClassPhase::Countdown;
  return counts_down ? count_down_to(class_state->starts_at, now).ticks_at : kNever;
}

}  // namespace catfish::gui
