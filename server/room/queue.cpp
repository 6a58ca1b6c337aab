#include "server/room/queue.hpp"

#include <tuple>

namespace catfish::server {
namespace {

Seat longer_seated(const RoomState& room) {
  const auto since = [&](Seat seat) {
    return std::tie(room.players[seat]->seated, room.players[seat]->arrival);
  };
  return since(Seat::Second) < since(Seat::First) ? Seat::Second : Seat::First;
}

/// Whether their client can be taken from a result to a waiting match.
bool can_wait_again(const Player& player) {
  return player.features.has(Feature::Queue) ||
         (player.connection && player.features.has(Feature::RefillSeat));
}

}  // namespace

bool is_one_person(const Person& one, const Person& another) {
  return !one.public_id.empty() && one.is_same_as(another);
}

// Someone who has lost their token gets their old place in the queue. Their old seat is given up,
// except in a running match, where they can claim it.
bool may_join_queue(const RoomState& room, const Person& person) {
  const auto is_them = [&](const Player& one) { return is_one_person(one.person, person); };
  const auto is_their_seat = [&](Seat seat) {
    const std::optional<Player>& player = room.players[seat];
    return player && is_them(*player) && (player->connection || room.is_running());
  };
  return !room.terms.is_single_match && std::ranges::none_of(kSeats, is_their_seat) &&
         (room.queue.size() < limits::kQueueLength || std::ranges::any_of(room.queue, is_them));
}

bool has_won_too_often(const Player& player) {
  return !player.is_computer() && player.wins_in_a_row >= limits::kWinsInARow;
}

std::vector<Seat> seats_that_have_had_their_turn(const RoomState& room) {
  const auto knows_queue = [&](Seat seat) {
    return room.players[seat]->features.has(Feature::Queue);
  };
  if (!room.is_over() || !std::ranges::all_of(kSeats, knows_queue)) return {};
  const std::optional<Seat> winner = room.match->outcome->winner;
  const Seat first = winner ? other(*winner) : longer_seated(room);
  const Player& opponent = *room.players[other(first)];
  if (opponent.is_computer() || has_won_too_often(opponent)) return {first, other(first)};
  return {first};
}

std::vector<Seat> seats_to_change(const RoomState& room) {
  const std::size_t waiting = room.people_waiting();
  if (waiting == 0 || !room.is_over() || room.exchange) return {};
  std::vector<Seat> seats = seats_that_have_had_their_turn(room);
  for (const Seat seat : kSeats) {
    const Player& player = *room.players[seat];
    if (!player.left && !can_wait_again(player)) return {};
    if (player.left && std::ranges::count(seats, seat) == 0) seats.push_back(seat);
  }
  // With more seats than people, whoever would join the queue first would sit straight down again.
  const auto stays = std::ranges::find_if(
      seats, [&](Seat seat) { return room.players[seat]->connection.has_value(); });
  if (seats.size() > waiting && stays != seats.end()) seats.erase(stays);
  return seats;
}

std::vector<Seat> seats_not_taken_up(const RoomState& room) {
  std::vector<Seat> seats;
  if (!room.is_waiting() || room.free_seat()) return seats;
  const Seat first = longer_seated(room);
  for (const Seat seat : {first, other(first)}) {
    const Player& player = *room.players[seat];
    if (player.from_queue && player.features.has(Feature::Queue)) seats.push_back(seat);
  }
  return seats;
}

bool queue_holds_rematch(const RoomState& room) {
  return room.has_someone_next() && !seats_that_have_had_their_turn(room).empty();
}

}  // namespace catfish::server
