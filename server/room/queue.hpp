#pragma once

#include <vector>

#include "server/room/room_state.hpp"

/// "Winner stays on": who may wait for a seat, and who must make room for them.
namespace catfish::server {

/// Whether these are two connections or tokens of one person. A name alone doesn't prove that.
bool is_one_person(const Person& one, const Person& another);
/// For a spectator who has no place in the queue under their token.
bool may_join_queue(const RoomState& room, const Person& person);

bool has_won_too_often(const Player& player);
/// In a finished match: those who would make room if enough people waited, the loser first.
std::vector<Seat> seats_that_have_had_their_turn(const RoomState& room);
/// In a finished match: the seats that go to the queue, also those whose players have left.
/// Empty unless a change of seats comes next.
std::vector<Seat> seats_to_change(const RoomState& room);
/// In a waiting match: the seats of those who have not been ready since the queue moved.
std::vector<Seat> seats_not_taken_up(const RoomState& room);
/// Whether the players can't have a rematch now, because it may be someone else's turn.
bool queue_holds_rematch(const RoomState& room);

}  // namespace catfish::server
