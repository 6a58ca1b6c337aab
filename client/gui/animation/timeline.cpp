#include "client/gui/animation/timeline.hpp"

#include <algorithm>
#include <utility>

#include "client/gui/animation/easing.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kMostMovesBehind = 8;

}  // namespace

std::uint32_t Snapshot::score(Seat seat) const {
  return baskets ? static_cast<std::uint32_t>((*baskets)[seat].size()) : sizes[seat];
}

bool Snapshot::is_last_chance(Seat seat) const {
  if (sizes[seat] != 1) return false;
  const auto [behind, ahead] = std::minmax({score(Seat::First), score(Seat::Second)});
  return !baskets || ahead - behind <= table.size() + sizes.first + sizes.second;
}

Snapshot snapshot_of(const View& view, const Rules& rules) {
  Snapshot snapshot{{}, view.hand_sizes, view.table, view.moves, view.turn, {}};
  if (rules.baskets) snapshot.baskets = view.baskets;
  if (view.seat) snapshot.faces[*view.seat] = view.hand;
  return snapshot;
}

Snapshot snapshot_of(const Game& game) {
  Snapshot snapshot = snapshot_of(view_of(game, Seat::First), game.rules());
  snapshot.faces.second = game.hand(Seat::Second);
  return snapshot;
}

PlayedMove play_next(Game& game, std::optional<std::uint32_t> choice) {
  Cards row = game.table();
  const Move move = choice ? game.play(*choice) : game.play();
  row.push_back(move.card);
  return {move, {row.end() - move.caught, row.end()}};
}

void Timeline::jump_to(Snapshot snapshot) {
  *this = {};
  shown_ = std::move(snapshot);
}

void Timeline::deal(Snapshot dealt, Time now) {
  jump_to(std::move(dealt));
  stage_ = Stage::Deal;
  advanced_at_ = now;
}

void Timeline::add(PlayedMove play, Snapshot after, Time now) {
  if (is_at_rest()) advanced_at_ = now;
  waiting_.push_back({std::move(play), std::move(after)});
  if (waiting_.size() <= kMostMovesBehind) return;
  finish_move();
  elapsed_ = 0;
}

std::vector<StageStart> Timeline::advance(Time now, float pace, BySeat<bool> finders) {
  const float hurry = std::max(1.F, 0.65F * static_cast<float>(waiting_.size()));
  const float passed = seconds(now - std::exchange(advanced_at_, now));
  elapsed_ += stage_ == Stage::Find ? passed : passed * pace * hurry;
  if (stage_ == Stage::Find && (is_found_ || !should_find(finders))) elapsed_ = stage_length();
  is_found_ = false;
  std::vector<StageStart> begun;
  while (!is_at_rest() && elapsed_ >= stage_length()) {
    elapsed_ -= stage_length();
    begun.push_back(next_stage(finders));
  }
  if (is_at_rest()) elapsed_ = 0;
  return begun;
}

float Timeline::progress() const {
  return stage_ == Stage::Rest ? 0 : elapsed_ / stage_length();
}

bool Timeline::is_behind(Seat seat) const {
  return std::ranges::any_of(waiting_,
                             [seat](const Step& step) { return step.play.move.seat == seat; });
}

float Timeline::stage_length() const {
  switch (stage_) {
    case Stage::Deal: return 1.2F;
    // A card that may decide the match flies slowly, for suspense.
    case Stage::Fly: return shown_.is_last_chance(play().move.seat) ? 0.8F : 0.3F;
    case Stage::Find: return 12;
    case Stage::Cast: return 0.45F;
    case Stage::Reel: return 0.7F;
    case Stage::Rest: break;
  }
  return 0;
}

bool Timeline::should_find(BySeat<bool> finders) const {
  const auto& [move, caught] = play();
  const auto is_theirs = [seat = move.seat](const Step& step) {
    return step.play.move.seat == seat;
  };
  // A jack that takes the whole row may have no match.
  return finders[move.seat] && caught.front().rank == move.card.rank &&
         std::ranges::count_if(waiting_, is_theirs) == 1;
}

StageStart Timeline::next_stage(BySeat<bool> finders) {
  if (stage_ == Stage::Deal) return {stage_ = Stage::Rest};
  const Move move = play().move;
  if (stage_ == Stage::Rest) {
    stage_ = Stage::Fly;
  } else if (stage_ == Stage::Reel || move.caught == 0) {
    finish_move();
  } else if (stage_ == Stage::Fly && should_find(finders)) {
    stage_ = Stage::Find;
  } else {
    stage_ = stage_ == Stage::Cast ? Stage::Reel : Stage::Cast;
  }
  return {stage_, move};
}

void Timeline::finish_move() {
  Step& step = waiting_.front();
  shown_ = std::move(step.after);
  if (step.play.move.caught != 0) last_catch_ = std::move(step.play);
  waiting_.pop_front();
  stage_ = Stage::Rest;
}

}  // namespace catfish::gui
