#include "client/gui/match/play_area.hpp"

#include <utility>

#include "client/core/timing.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/sound/sounds.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

// The top speed of auto-play makes dozens of moves a second, and all their sounds would be noise.
constexpr Duration kGapBetweenRacingSounds{150};
constexpr const char* kFrontCard = "front card";

void draw_key(Canvas& canvas, Rect card, std::size_t index) {
  const Rect key = Rect::around({card.centre().x, card.bottom() + 2}, {24, 22});
  canvas.fill(key, theme::kInk, 7);
  write(canvas, std::to_string(index + 1), key, {15, theme::kPaper, Align::Centre, true});
}

}  // namespace

void PlayArea::start(const Rules& rules, Snapshot cards, bool deals, Time now) {
  rules_ = rules;
  is_over_ = false;
  timer_.forget_press();
  chosen_.reset();
  prompts_.on_other_cards();
  moved_at_ = now;
  if (!deals) return timeline_.jump_to(std::move(cards));
  timeline_.deal(std::move(cards), now);
  context_.speaker.play(sounds::deal());
}

void PlayArea::add(PlayedMove play, Snapshot after, Time now) {
  if (situation_.ours[play.move.seat]) {
    chosen_.reset();
    prompts_.on_our_card();
  }
  moved_at_ = after.turn ? now : kNever;
  timeline_.add(std::move(play), std::move(after), now);
}

void PlayArea::finish(Snapshot cards) {
  timeline_.jump_to(std::move(cards));
  is_over_ = true;
  prompts_.on_end_of_game();
}

std::optional<std::uint32_t> PlayArea::advance(const Situation& situation, Time now) {
  situation_ = situation;
  const bool finds = context_.settings.find_the_match && !situation.auto_speed &&
                     !situation.hurried && !timer_.is_long_held(now);
  const std::vector<StageStart> begun =
      timeline_.advance(now, situation.auto_speed ? animation_pace(*situation.auto_speed) : 1,
                        finds ? situation.ours : BySeat<bool>{});
  const bool plays_both = situation.ours.first && situation.ours.second;
  if (!begun.empty() && (situation.auto_speed != kFastestAutoPlay || now >= quiet_until_)) {
    play_sounds_for(context_.speaker, begun, plays_both ? std::nullopt : seat());
    quiet_until_ = now + kGapBetweenRacingSounds;
  }
  if (!begun.empty() && is_finding()) finder_.begin();
  if (!begun.empty() && timeline_.is_at_rest()) play_turn_sound(now);
  prompts_.advance(timeline_, rules_,
                   situation.auto_speed || is_over_ ? BySeat<bool>{} : situation.ours);
  if (!timer_.is_due({situation.may_play, timeline_.is_at_rest(), situation.auto_speed}, now)) {
    return std::nullopt;
  }
  played_at_ = now;
  // A pointer that merely rests on a card doesn't steer auto-play.
  return (situation.auto_speed ? chosen_ : marked()).value_or(0);
}

Time PlayArea::next_change(Time now) const {
  if (!timeline_.is_at_rest()) return now;
  return std::min({timer_.next_check(), guard_.next_change(now),
                   timeline_.shown().turn ? next_mood_change(moved_at_, now) : kNever});
}

bool PlayArea::handle(const Input& event, Time now) {
  if (is_release(event)) timer_.release();
  if (is_play_key(event)) guard_.record_press(now);
  if (is_finding()) return finder_.handle(event, now);
  if (is_play_key(event)) {
    if (!std::get<input::KeyDown>(event).repeat) press(now);
    return true;
  }
  if (!has_choices() || !seat()) return false;
  if (const std::optional<std::uint32_t> digit = digit_of(event, choices())) chosen_ = digit;
  const int step = arrow_step(event);
  if (const std::uint32_t count = choices(); step != 0 && count != 0) {
    chosen_ = (marked().value_or(step > 0 ? count - 1 : 0) + (step > 0 ? 1 : count - 1)) % count;
  }
  return step != 0;
}

void PlayArea::add_controls(Ui& ui, Scene& scene) {
  const TableLayout& layout = scene.layout;
  const auto on_the_table = [this, now = ui.now()](Point /*at*/, bool first) {
    if (!first) return;
    guard_.record_press(now);
    // With choices, a click that misses its card must not lay another.
    if (!has_choices() && !is_finding()) press(now);
  };
  const auto on_the_notice = [this, now = ui.now()](Point /*at*/, bool first) {
    if (first) guard_.record_press(now);
  };
  const Rect everywhere{0, 0, layout.toolbar.width, layout.toolbar.y};
  ui.add({.id = "table", .rect = everywhere, .drag = on_the_table, .focusable = false});
  if (!is_over_) {
    ui.add({.id = "notice", .rect = layout.notice, .drag = on_the_notice, .focusable = false});
  }
  add_hand_controls(ui, layout);
  if (is_finding()) scene.options.pointed = finder_.add_controls(ui, layout.row);
  if (marked()) scene.options.marked = {*seat(), *marked()};
  shows_prompt_ = prompts_.is_showing() && !scene.has_notice;
  if (shows_prompt_) {
    scene.has_notice = true;
    scene.options.ringed = prompts_.card();
  }
  if (timeline_.is_at_rest() && timeline_.shown().turn) scene.waited = ui.now() - moved_at_;
}

void PlayArea::draw(Ui& ui, const Scene& scene, StatusLine line) const {
  Canvas& canvas = ui.canvas();
  const Snapshot& shown = timeline_.shown();
  if (shows_prompt_) prompts_.show(ui, scene.layout.notice);
  draw_cards(canvas, scene, timeline_);
  if (!offered_.empty() && ui.is_focused(kFrontCard)) {
    Rect all = offered_.front();
    all.width = offered_.back().right() - all.x;
    focus_ring(canvas, all.inset(-4), 12);
  }
  for (std::size_t index = 0; index < choices(); ++index) draw_key(canvas, offered_[index], index);
  if (is_finding()) {
    line = {finder_.prompt(), StatusLine::Tone::OurTurn};
  } else if (marked() && timeline_.is_at_rest() && shown.turn == seat() && !line.text.empty()) {
    const std::uint32_t count = would_catch(shown.table, shown.faces[*seat()][*marked()], rules_);
    line.text += " · " + (count == 0 ? tr("no catch") : tr("catches {0}", count));
  }
  if (timeline_.stage() != Stage::Deal && timeline_.stage() <= Stage::Find) {
    draw_status(canvas, scene.layout, line);
  }
}

void PlayArea::shield_toolbar(Ui& ui, const TableLayout& layout) {
  if (!guard_.is_mashing(ui.now())) return;
  const auto drag = [this, now = ui.now()](Point /*at*/, bool first) {
    if (first) guard_.record_press(now);
  };
  ui.add({.id = "shield", .rect = layout.toolbar, .drag = drag, .focusable = false});
}

std::optional<Seat> PlayArea::seat() const {
  const BySeat<bool>& ours = situation_.ours;
  if (is_over_ || (!ours.first && !ours.second)) return std::nullopt;
  if (ours.first && ours.second) return timeline_.shown().turn;
  return ours.first ? Seat::First : Seat::Second;
}

std::uint32_t PlayArea::choices() const {
  if (!has_choices() || !seat() || timeline_.is_behind(*seat()) ||
      timeline_.stage() == Stage::Deal) {
    return 0;
  }
  const auto held = static_cast<std::uint32_t>(timeline_.shown().faces[*seat()].size());
  return std::min(most_choices(rules_), held);
}

std::optional<std::uint32_t> PlayArea::marked() const {
  const std::optional<std::uint32_t> index = chosen_ ? chosen_ : hovered_;
  return index && *index < choices() ? index : std::nullopt;
}

bool PlayArea::waits_for_picture() const {
  return has_choices() || context_.settings.find_the_match;
}

void PlayArea::press(Time now) {
  timer_.press(now);
  if (waits_for_picture() && !(situation_.may_play && timeline_.is_at_rest())) {
    timer_.forget_press();
  }
}

void PlayArea::click_card(std::uint32_t index, Time now) {
  guard_.record_press(now);
  if (is_finding() || (has_choices() && index >= choices())) return;
  // While another card shows what it would catch, the click only chooses this one.
  if (!has_choices() || marked().value_or(index) == index) press(now);
  if (!has_choices()) return;
  chosen_ = index;
  // Each card is chosen by a click of its own.
  timer_.release();
}

void PlayArea::add_hand_controls(Ui& ui, const TableLayout& layout) {
  offered_.clear();
  if (!seat()) return;
  const std::uint32_t count = most_choices(rules_);
  offered_ = hand_slots(layout.sides[*seat()].hand, count, true, count);
  const auto on_input = [this, now = ui.now()](const Input& event) { return handle(event, now); };
  std::optional<std::uint32_t> hovered;
  for (std::uint32_t index = 0; index < count; ++index) {
    const auto drag = [this, index, now = ui.now()](Point /*at*/, bool first) {
      if (first) click_card(index, now);
    };
    // Tab stops once at the hand, and the keys then work as they do with no focus.
    const ControlState state =
        ui.add({.id = index == 0 ? kFrontCard : "card " + std::to_string(index + 1),
                .rect = offered_[index],
                .drag = drag,
                .on_input = on_input,
                .focusable = index == 0});
    if (state.hovered) hovered = index;
  }
  if (std::exchange(hovered_, hovered) != hovered && hovered != chosen_ && hovered) chosen_.reset();
}

void PlayArea::play_turn_sound(Time now) {
  const Snapshot& shown = timeline_.shown();
  if (!shown.turn) return;
  if (shown.is_last_chance(*shown.turn)) {
    context_.speaker.play(sounds::last_card());
  } else if (situation_.ours[*shown.turn] && now - played_at_ >= timing::kWaitWorthAChime &&
             !context_.app.in_background) {
    // In the background, Attention decides what is heard.
    context_.speaker.play(sounds::your_turn());
  }
}

}  // namespace catfish::gui
