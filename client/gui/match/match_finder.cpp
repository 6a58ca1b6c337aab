#include "client/gui/match/match_finder.hpp"

#include <utility>

#include "client/gui/animation/easing.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/sound/sounds.hpp"

namespace catfish::gui {
namespace {

constexpr float kShakeSeconds = 0.5F;

}  // namespace

void MatchFinder::begin() {
  cursor_.reset();
  hovered_.reset();
  missed_at_.reset();
}

bool MatchFinder::handle(const Input& event, Time now) {
  if (const std::optional<std::uint32_t> digit = digit_of(event, candidates())) {
    cursor_ = *digit;
  } else if (const int step = arrow_step(event); step != 0) {
    const std::size_t from = cursor_.value_or(step > 0 ? candidates() - 1 : 0);
    cursor_ = (from + (step > 0 ? 1 : candidates() - 1)) % candidates();
  } else if (!is_play_key(event)) {
    return false;
  } else if (!cursor_) {
    cursor_ = 0;
  } else if (!std::get<input::KeyDown>(event).repeat) {
    guess(*cursor_, now);
  }
  return true;
}

std::optional<RowMark> MatchFinder::add_controls(Ui& ui, Rect row) {
  const std::vector<Rect> slots = row_slots(row, candidates() + 1);
  std::optional<std::size_t> hovered;
  for (std::size_t index = 0; index < candidates(); ++index) {
    Rect in_sight = slots[index];
    in_sight.width = std::min(in_sight.width, slots[index + 1].x - in_sight.x);
    const auto drag = [this, index, now = ui.now()](Point /*at*/, bool first) {
      if (first) guess(index, now);
    };
    const std::string id = "row " + std::to_string(index + 1);
    if (ui.add({.id = id, .rect = in_sight, .drag = drag, .focusable = false}).hovered) {
      hovered = index;
    }
  }
  if (std::exchange(hovered_, hovered) != hovered && hovered) cursor_ = hovered;
  if (!cursor_) return std::nullopt;
  return RowMark{*cursor_,
                 missed_at_ ? std::min(seconds(ui.now() - *missed_at_) / kShakeSeconds, 1.F) : 0};
}

std::string MatchFinder::prompt() const {
  return missed_at_ ? tr("Not that one. Look again!") : tr("Find the match!");
}

void MatchFinder::guess(std::size_t index, Time now) {
  cursor_ = index;
  if (timeline_->shown().table[index].rank == timeline_->play().move.card.rank) {
    return timeline_->end_find();
  }
  missed_at_ = now;
  speaker_->play(sounds::not_that_one());
}

}  // namespace catfish::gui
