#include "client/gui/animation/timeline.hpp"

#include <utility>

#include "client/gui/animation/easing.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kMostMovesBehind = 8;

}  // namespace

Snapshot snapshot_of(const View& view) {
  Snapshot snapshot{{}, view.hand_sizes, view.table, view.moves, view.turn};
  if (view.seat) snapshot.faces[*view.seat] = view.hand;
  return snapshot;
}

Snapshot snapshot_of(const Game& game) {
  Snapshot snapshot = snapshot_of(view_of(game, Seat::First));
  snapshot.faces.second = game.hand(Seat::Second);
  return snapshot;
}

PlayedMove play_next(Game& game) {
  Cards row = game.table();
  const Move move = game.play();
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

std::vector<StageStart> Timeline::advance(Time now, float pace) {
  const float hurry = std::max(1.F, 0.65F * static_cast<float>(waiting_.size()));
  elapsed_ += seconds(now - std::exchange(advanced_at_, now)) * pace * hurry;
  std::vector<StageStart> begun;
  while (!is_at_rest() && elapsed_ >= stage_length()) {
    elapsed_ -= stage_length();
    begun.push_back(next_stage());
  }
  if (is_at_rest()) elapsed_ = 0;
  return begun;
}

float Timeline::progress() const {
  return stage_ == Stage::Rest ? 0 : elapsed_ / stage_length();
}

float Timeline::stage_length() const {
  switch (stage_) {
    case Stage::Deal: return 1.2F;
    // A player's last card decides the match, so it flies slowly, for suspense.
    case Stage::Fly: return shown_.sizes[play().move.seat] == 1 ? 0.8F : 0.3F;
    case Stage::Glow:
    case Stage::Sweep: return 0.45F;
    case Stage::Rest: break;
  }
  return 0;
}

StageStart Timeline::next_stage() {
  if (stage_ == Stage::Deal) return {stage_ = Stage::Rest};
  const Move move = play().move;
  if (stage_ == Stage::Sweep || (stage_ == Stage::Fly && move.caught == 0)) {
    finish_move();
  } else {
    stage_ = stage_ == Stage::Rest ? Stage::Fly : stage_ == Stage::Fly ? Stage::Glow : Stage::Sweep;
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
