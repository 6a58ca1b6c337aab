#include "server/core/cat_schedule.hpp"

#include <algorithm>

namespace catfish::server {

void CatSchedule::update(const Room& room) {
  if (!room.has_cat() || room.players_connected() == 0) return remove(room.id);
  Cat& cat = cats_[room.id];
  unqueue(room.id, cat);
  if (!room.is_running() || room.is_paused()) return;
  const Game& game = room.match->game;
  if (!room.players[*game.turn()]->is_cat()) return;
  cat.due_at = room.match->turn_began_at + cat.wait;
  (game.choice_count() == 1 ? forced_ : with_choice_).emplace(cat.due_at, room.id);
}

void CatSchedule::note_move(const Room& room, Seat mover, Duration taken) {
  // It keeps up with a fast opponent, or it would hold auto-play back.
  if (!room.players[mover]->is_cat()) cats_[room.id].wait = std::min(taken, kLongestWait);
  update(room);
}

void CatSchedule::remove(RoomId room) {
  const auto node = cats_.extract(room);
  if (!node.empty()) unqueue(room, node.mapped());
}

std::optional<RoomId> CatSchedule::forced_move_due(Time now) const {
  if (now < first_time_in(forced_)) return std::nullopt;
  return forced_.begin()->second;
}

std::optional<RoomId> CatSchedule::begin_choosing(Time now) {
  if (is_choosing_ || now < first_time_in(with_choice_)) return std::nullopt;
  is_choosing_ = true;
  return with_choice_.begin()->second;
}

Time CatSchedule::deadline() const {
  return std::min(first_time_in(forced_), is_choosing_ ? kNever : first_time_in(with_choice_));
}

Time CatSchedule::first_time_in(const Queue& queue) {
  return queue.empty() ? kNever : queue.begin()->first;
}

void CatSchedule::unqueue(RoomId room, const Cat& cat) {
  for (Queue* queue : {&forced_, &with_choice_}) queue->erase({cat.due_at, room});
}

}  // namespace catfish::server
