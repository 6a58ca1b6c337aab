// Joining the queue, leaving it, and moving between it and a seat. queue.hpp says who must.

#include "server/base/refused.hpp"
#include "server/room/queue.hpp"
#include "server/room/step.hpp"

namespace catfish::server {
namespace {

using QueuePlace = std::vector<Player>::iterator;

bool is_here(const Player& one) {
  return one.connection.has_value();
}

QueuePlace place_of_person(RoomState& room, const Person& person) {
  return std::ranges::find_if(room.queue,
                              [&](const Player& one) { return is_one_person(one.person, person); });
}

void note_lost_place(Step& step, const Player& one) {
  if (!one.connection) step.emit(event::LostPlace{one.token});
  step.has_changed = true;
}

/// Those ahead of them who are away are passed over.
void seat_from_queue(Step& step, QueuePlace place, Seat seat) {
  std::vector<Player>& queue = step.room.queue;
  const auto ahead = static_cast<std::size_t>(place - queue.begin());
  Player called = std::move(*place);
  queue.erase(place);
  pass_over_absent(step, ahead);
  called.from_queue = true;
  const Avatar wanted = called.avatar;
  take_seat(step, seat, std::move(called), wanted);
}

void fill_free_seats(Step& step) {
  RoomState& room = step.room;
  while (room.free_seat() && room.people_waiting() > 0) {
    seat_from_queue(step, std::ranges::find_if(room.queue, is_here), *room.free_seat());
  }
}

/// Returns the player as the queue keeps them. They watch from now on.
Player unseat(Step& step, Seat seat) {
  std::optional<Player>& seated = step.room.players[seat];
  take_next_name(step.room, *seated);
  Player player{static_cast<const Member&>(*seated), seated->person};
  player.features = seated->features;
  player.avatar = seated->avatar;
  player.is_host = seated->is_host;
  player.passed_over_in = seated->passed_over_in;
  seated.reset();
  if (player.connection) watch(step, player.as_visitor());
  return player;
}

void put_in_queue(Step& step, Player player, QueuePlace place) {
  std::vector<Player>& queue = step.room.queue;
  if (place_of_person(step.room, player.person) != queue.end()) {
    return note_lost_place(step, player);
  }
  queue.insert(place, std::move(player));
}

void change_seats(Step& step) {
  RoomState& room = step.room;
  std::vector<Player> leaving;
  for (const Seat seat : seats_to_change(room)) {
    if (room.players[seat]->holds_seat()) leaving.push_back(unseat(step, seat));
    room.players[seat].reset();
  }
  reopen(step);
  // A winner who has walked away must not hold everyone up either.
  for (const Seat seat : kSeats) {
    if (room.players[seat]) room.players[seat]->from_queue = true;
  }
  fill_free_seats(step);
  for (Player& player : leaving) put_in_queue(step, std::move(player), room.queue.end());
}

/// Those who have not had a chance at this match come first, so that two people who have walked
/// away don't hand the seat back and forth.
void pass_over_those_not_ready(Step& step) {
  RoomState& room = step.room;
  const auto was_passed = [&](const Player& one) { return one.passed_over_in == room.match_id; };
  const auto had_chance = [&](const Player& one) { return one.from_queue && was_passed(one); };
  std::vector<Player> late;
  for (const Seat seat : seats_not_taken_up(room)) {
    auto place = std::ranges::find_if(
        room.queue, [&](const Player& one) { return is_here(one) && !had_chance(one); });
    if (place == room.queue.end()) place = std::ranges::find_if(room.queue, is_here);
    if (place == room.queue.end()) break;
    late.push_back(unseat(step, seat));
    seat_from_queue(step, place, seat);
  }
  for (Player& player : late) {
    if (std::exchange(player.passed_over_in, room.match_id) != 0) {
      note_lost_place(step, player);
    } else {
      player.from_queue = true;
      put_in_queue(step, std::move(player), std::ranges::find_if_not(room.queue, was_passed));
    }
  }
}

/// How long those in the seats have, from when someone begins to wait for them.
std::optional<Duration> time_until_queue_moves(const RoomState& room) {
  if (room.people_waiting() == 0 || room.pause.by_host) return std::nullopt;
  if (!seats_to_change(room).empty()) return limits::kWaitBeforeChangingSeats;
  if (!seats_not_taken_up(room).empty()) return limits::kTimeToTakeUpASeat;
  return std::nullopt;
}

}  // namespace

void join_queue(Step& step, const Visitor& visitor) {
  RoomState& room = step.room;
  if (!visitor.features.has(Feature::Queue)) {
    throw Refused(v1::Refusal::CODE_NEEDS_FEATURE, "your Hello didn't name the feature queue");
  }
  if (room.queued(visitor.token) != nullptr) return;
  require_state(!room.seat_of(visitor.connection), "you have a seat already");
  require_state(may_join_queue(room, visitor.person),
                "this match has no queue, or it is full, or you have a seat in another window");
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = room.players[seat];
    if (player && player->holds_seat() && is_one_person(player->person, visitor.person)) {
      dismiss_player(step, seat);
    }
  }
  Player player = admit(room, visitor);
  player.avatar = visitor.avatar.value_or(player.avatar);
  step.has_changed = true;
  const auto earlier = place_of_person(room, visitor.person);
  if (earlier == room.queue.end()) return room.queue.push_back(std::move(player));
  note_lost_place(step, *earlier);
  player.arrival = std::min(player.arrival, earlier->arrival);
  player.passed_over_in = earlier->passed_over_in;
  *earlier = std::move(player);
}

void return_to_queue(Step& step, const Visitor& visitor) {
  Player* player = step.room.queued(visitor.token);
  if (player == nullptr) return;
  player->connect(visitor);
  player->is_expected = false;
  step.room.spectators.at(visitor.connection).person = player->person;
  rename(step, {visitor.token, visitor.person.name});
  step.has_changed = true;
  if (!visitor.features.has(Feature::Queue)) leave_queue(step, visitor.connection);
}

void leave_queue(Step& step, ConnectionId connection) {
  drop_from_queue(step, [&](const Player& one) { return one.connection == connection; });
}

void drop_from_queue(Step& step, const std::function<bool(const Player&)>& goes) {
  for (const Player& one : step.room.queue) {
    if (goes(one)) note_lost_place(step, one);
  }
  std::erase_if(step.room.queue, goes);
}

// Several seats can go past someone before one deal, and that is one missed turn.
void pass_over_absent(Step& step, std::size_t places) {
  RoomState& room = step.room;
  for (auto one = room.queue.begin(); places > 0 && one != room.queue.end(); --places) {
    const MatchId before = is_here(*one) ? 0 : std::exchange(one->passed_over_in, room.match_id);
    if (before == 0 || before == room.match_id) {
      ++one;
      continue;
    }
    note_lost_place(step, *one);
    one = room.queue.erase(one);
  }
}

void follow_queue(Step& step) {
  RoomState& room = step.room;
  if (!room.expects_someone_back()) fill_free_seats(step);
  const std::optional<Duration> time = time_until_queue_moves(room);
  room.queue_moves_at = time ? std::min(room.queue_moves_at, step.now() + *time) : kNever;
}

void move_queue(Step& step) {
  step.room.is_over() ? change_seats(step) : pass_over_those_not_ready(step);
}

}  // namespace catfish::server
