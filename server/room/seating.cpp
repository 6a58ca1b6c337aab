// Taking a place in a room, and giving it up.

#include "common/wire/convert.hpp"
#include "server/base/refused.hpp"
#include "server/room/actions.hpp"
#include "server/room/step.hpp"

namespace catfish::server {
namespace {

// Telling every viewer of every arrival would cost the square of their number.
constexpr Duration kRecountDelay{500};

void recount_soon(Step& step) {
  step.room.recount_at = std::min(step.room.recount_at, step.now() + kRecountDelay);
}

auto find_stood_up(RoomState& room, const TokenHash& token) {
  return std::ranges::find(room.stood_up, token, &Member::token);
}

Seat require_free_seat(const RoomState& room) {
  if (!room.free_seat()) throw Refused(v1::Refusal::CODE_MATCH_FULL, "both seats are taken");
  return *room.free_seat();
}

/// A computer player goes with the player who called it.
void vacate(Step& step, Seat seat) {
  RoomState& room = step.room;
  const bool takes_opponent = room.has_computer_player();
  if (room.is_over()) {
    room.players[seat]->connection.reset();
    room.players[seat]->left = true;
    if (takes_opponent) room.players[other(seat)]->left = true;
    room.next_game.reset();
  } else {
    room.players[seat].reset();
    if (takes_opponent) room.players[other(seat)].reset();
  }
  clear_ready(step);
}

void dismiss_spectator(Step& step, ConnectionId connection, LeftBecause because) {
  const TokenHash token = step.room.spectators.at(connection).token;
  remove_spectator(step, connection);
  step.emit(event::Left{connection, token, std::nullopt, because});
  if (std::erase_if(step.room.stood_up, [&](const Member& one) { return one.token == token; }) >
      0) {
    step.has_changed = true;
  }
}

/// The room waits again, for a match between other people.
void reopen(Step& step, Seat vacant) {
  RoomState& room = step.room;
  room.players[vacant].reset();
  room.players[other(vacant)]->wins = 0;
  room.match.reset();
  room.match_id = step.context.new_match_id();
}

}  // namespace

void sit(Step& step, const Visitor& visitor, std::optional<MatchId> anyone_but) {
  RoomState& room = step.room;
  require_state(!room.seat_of(visitor.connection), "you have a seat already");
  if (const std::optional<Seat> vacant = room.seat_to_refill()) reopen(step, *vacant);
  const Seat seat = require_free_seat(room);
  Player player{{visitor.token, visitor.connection, {}, ++room.arrivals}, visitor.person};
  // Someone who sits down again keeps their arrival, and so may stay the owner.
  if (const auto before = find_stood_up(room, visitor.token); before != room.stood_up.end()) {
    player.arrival = before->arrival;
    room.stood_up.erase(before);
  }
  room.spectators.erase(visitor.connection);
  player.anyone_but = anyone_but;
  player.features = visitor.features;
  player.avatar = room.avatar_for(seat, visitor.avatar);
  room.players[seat] = std::move(player);
  room.waiting_since = step.now();
  step.emit(event::Entered{visitor.connection, visitor.token, true});
  step.has_changed = true;
}

void watch(Step& step, const Visitor& visitor) {
  RoomState& room = step.room;
  room.spectators[visitor.connection] = {visitor.token, visitor.features, visitor.person.name,
                                         visitor.is_host};
  if (const auto member = find_stood_up(room, visitor.token); member != room.stood_up.end()) {
    member->connection = visitor.connection;
  }
  step.emit(event::Entered{visitor.connection, visitor.token, false});
  recount_soon(step);
}

void remove_spectator(Step& step, ConnectionId connection) {
  step.room.spectators.erase(connection);
  for (Member& member : step.room.stood_up) {
    if (member.connection != connection) continue;
    member.connection.reset();
    member.away_since = step.now();
  }
  recount_soon(step);
}

void stand_up(Step& step, ConnectionId connection) {
  RoomState& room = step.room;
  require_state(is_offered(room, connection, v1::ACTION_STAND_UP),
                "you have no seat that you can give up");
  const Seat seat = *room.seat_of(connection);
  const Player player = *room.players[seat];
  vacate(step, seat);
  if (room.stood_up.size() < limits::kStoodUpInARoom) {
    room.stood_up.push_back(static_cast<const Member&>(player));
  }
  watch(step, {.connection = connection,
               .token = player.token,
               .person = player.person,
               .features = player.features});
}

void free_seat(Step& step, ConnectionId connection, const v1::FreeSeat& request) {
  RoomState& room = step.room;
  require_state(room.is_waiting() && room.is_owned_by(connection), "you own no waiting match");
  require_argument(request.seat() == v1::SEAT_FIRST || request.seat() == v1::SEAT_SECOND,
                   "there is no such seat");
  const Seat seat = *wire::read(request.seat());
  require_state(can_be_freed(room, connection, seat), "that seat has no guest who isn't ready");
  dismiss_player(step, seat, LeftBecause::SeatFreed);
}

void call_computer_player(Step& step, ConnectionId connection, const v1::CallCat& request) {
  RoomState& room = step.room;
  require_state(room.seat_of(connection) && room.is_waiting(),
                "you have no seat in a waiting match");
  const std::optional<Level> level = wire::read(request.level());
  require_argument(level.has_value(), "there is no such level");
  require_name(request.name());
  const Seat seat = require_free_seat(room);
  Player computer{{}, {.name = request.name(), .role = v1::ROLE_CAT}};
  computer.level = level;
  computer.features = Features::all();
  computer.avatar = room.avatar_for(seat, avatar_of(*level));
  room.players[seat] = std::move(computer);
  step.has_changed = true;
}

void pick_avatar(Step& step, Seat seat, Avatar avatar) {
  require_state(step.room.avatar_for(seat, avatar) == avatar, "your opponent has that cat");
  step.has_changed = std::exchange(step.room.players[seat]->avatar, avatar) != avatar;
}

void leave(Step& step, ConnectionId connection) {
  const RoomState& room = step.room;
  const std::optional<Seat> seat = room.seat_of(connection);
  if (!seat) return dismiss_spectator(step, connection, LeftBecause::Plain);
  if (!room.is_over()) {
    step.emit(event::FailedToPlay{room.players[*seat]->token, v1::TAKEN_OUT_LEFT_MATCH});
  }
  if (room.is_running()) end_early(step, EarlyEnd::GaveUp, *seat);
  dismiss_player(step, *seat);
}

void remove(Step& step, const TokenHash& token) {
  const RoomState& room = step.room;
  if (const std::optional<Seat> seat = room.seat_of(token)) {
    if (room.is_running()) end_early(step, EarlyEnd::Removed, *seat);
    return dismiss_player(step, *seat);
  }
  for (const auto& [connection, spectator] : room.spectators) {
    if (spectator.token == token) return dismiss_spectator(step, connection, LeftBecause::Plain);
  }
}

void dismiss_player(Step& step, Seat seat, LeftBecause because) {
  const Player& player = *step.room.players[seat];
  step.emit(event::Left{player.connection, player.token, seat, because});
  vacate(step, seat);
}

void dismiss_spectators(Step& step, LeftBecause because) {
  while (!step.room.spectators.empty()) {
    dismiss_spectator(step, step.room.spectators.begin()->first, because);
  }
}

void close(Step& step, LeftBecause because) {
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = step.room.players[seat];
    if (player && player->holds_seat()) dismiss_player(step, seat, because);
  }
  dismiss_spectators(step, because);
  step.emit(event::Closed{});
  step.is_closed = true;
}

}  // namespace catfish::server
