// Taking a place in a room, and giving it up.

#include "common/wire/convert.hpp"
#include "server/base/refused.hpp"
#include "server/room/actions.hpp"
#include "server/room/queue.hpp"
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

Seat require_open_seat(const RoomState& room) {
  if (!room.open_seat()) throw Refused(v1::Refusal::CODE_MATCH_FULL, "both seats are taken");
  return *room.open_seat();
}

/// A computer player goes with the player who called it.
void vacate(Step& step, Seat seat) {
  RoomState& room = step.room;
  const bool takes_opponent = room.has_computer_player();
  if (room.is_over()) {
    room.players[seat]->connection.reset();
    room.players[seat]->left = true;
    if (takes_opponent) room.players[other(seat)]->left = true;
    if (room.queue.empty()) room.next_game.reset();
  } else {
    room.players[seat].reset();
    if (takes_opponent) room.players[other(seat)].reset();
  }
  clear_ready(step);
}

void dismiss_spectator(Step& step, ConnectionId connection, LeftBecause because) {
  const TokenHash token = step.room.spectators.at(connection).token;
  leave_queue(step, connection);
  remove_spectator(step, connection);
  step.emit(event::Left{connection, token, std::nullopt, because});
  if (std::erase_if(step.room.stood_up, [&](const Member& one) { return one.token == token; }) >
      0) {
    step.has_changed = true;
  }
}

}  // namespace

Player admit(RoomState& room, const Visitor& visitor) {
  Player player{{visitor.token, {}, {}, ++room.arrivals}, visitor.person};
  player.connect(visitor);
  if (const auto before = find_stood_up(room, visitor.token); before != room.stood_up.end()) {
    player.arrival = before->arrival;
    room.stood_up.erase(before);
  }
  return player;
}

void take_seat(Step& step, Seat seat, Player player, std::optional<Avatar> wanted) {
  RoomState& room = step.room;
  if (player.connection) {
    room.spectators.erase(*player.connection);
    room.waiting_since = step.now();
    step.emit(event::Entered{*player.connection, player.token, true});
  }
  player.seated = ++room.arrivals;
  player.avatar = room.avatar_for(seat, wanted);
  room.players[seat] = std::move(player);
  room.queue_moves_at = kNever;
  step.has_changed = true;
}

void reopen(Step& step) {
  RoomState& room = step.room;
  for (const Seat seat : kSeats) {
    std::optional<Player>& player = room.players[seat];
    if (player && player->left) player.reset();
    if (!player) continue;
    player->wins = 0;
    // No countdown ran while the result was up.
    if (!player->connection) player->away_since = step.now();
    take_next_name(room, *player);
  }
  room.match.reset();
  prepare_match(room, step.context.new_match_id());
  clear_ready(step);
}

void sit(Step& step, const Visitor& visitor, std::optional<MatchId> anyone_but) {
  RoomState& room = step.room;
  require_state(!room.seat_of(visitor.connection), "you have a seat already");
  if (room.seat_to_refill()) reopen(step);
  const Seat seat = require_open_seat(room);
  drop_from_queue(step,
                  [&](const Player& one) { return is_one_person(one.person, visitor.person); });
  pass_over_absent(step, 1);
  Player player = admit(room, visitor);
  player.anyone_but = anyone_but;
  take_seat(step, seat, std::move(player), visitor.avatar);
}

void watch(Step& step, const Visitor& visitor) {
  RoomState& room = step.room;
  room.spectators[visitor.connection] = {visitor.token, visitor.features, visitor.person,
                                         visitor.is_host};
  if (const auto member = find_stood_up(room, visitor.token); member != room.stood_up.end()) {
    member->connection = visitor.connection;
  }
  step.emit(event::Entered{visitor.connection, visitor.token, false});
  recount_soon(step);
}

void remove_spectator(Step& step, ConnectionId connection) {
  step.room.spectators.erase(connection);
  const auto detach = [&](Member& member) {
    if (member.connection != connection) return false;
    member.connection.reset();
    member.away_since = step.now();
    return true;
  };
  for (Member& member : step.room.stood_up) detach(member);
  for (Player& one : step.room.queue) {
    if (detach(one)) step.has_changed = true;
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
  watch(step, player.as_visitor());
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
  const Seat seat = require_open_seat(room);
  Player computer{{}, {.name = request.name(), .role = v1::ROLE_CAT}};
  computer.level = level;
  computer.features = Features::all();
  pass_over_absent(step, 1);
  take_seat(step, seat, std::move(computer), avatar_of(*level));
}

void pick_avatar(Step& step, ConnectionId connection, Avatar avatar) {
  RoomState& room = step.room;
  if (const std::optional<Seat> seat = room.seat_of(connection)) {
    require_state(room.avatar_for(*seat, avatar) == avatar, "your opponent has that cat");
    step.has_changed = std::exchange(room.players[*seat]->avatar, avatar) != avatar;
  } else if (Player* queued = room.queued(room.spectators.at(connection).token)) {
    queued->avatar = avatar;
    recount_soon(step);
  }
}

void rename_spectator(Step& step, const input::Rename& input) {
  RoomState& room = step.room;
  Player* queued = room.queued(input.token);
  if (queued != nullptr && queued->person.name != input.name) {
    set_name(room, queued->person, input.name);
    step.has_changed = true;
  }
  for (auto& [connection, spectator] : room.spectators) {
    if (spectator.token != input.token) continue;
    if (queued == nullptr) spectator.person.public_id = input.public_id;
    set_name(room, spectator.person, input.name);
    if (!room.scores.empty()) recount_soon(step);
  }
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

// Their score goes too, since their name may be why they are put out.
void remove(Step& step, const TokenHash& token) {
  RoomState& room = step.room;
  const Player* holder = room.place_holder(token);
  const auto watching = std::ranges::find_if(
      room.spectators, [&](const auto& entry) { return entry.second.token == token; });
  if (holder == nullptr && watching == room.spectators.end()) return;
  const Person person = holder != nullptr ? holder->person : watching->second.person;
  if (const std::optional<Seat> seat = room.seat_of(token)) {
    if (room.is_running()) end_early(step, EarlyEnd::Removed, *seat);
    dismiss_player(step, *seat);
  } else if (watching != room.spectators.end()) {
    dismiss_spectator(step, watching->first, LeftBecause::Plain);
  } else {
    drop_from_queue(step, [&](const Player& one) { return one.token == token; });
    step.emit(event::Left{std::nullopt, token});
  }
  if (std::erase_if(room.scores, [&](const RoomScore& one) { return one.is_of(person); }) > 0) {
    step.has_changed = true;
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
  drop_from_queue(step, [](const Player&) { return true; });
  step.emit(event::Closed{});
  step.is_closed = true;
}

}  // namespace catfish::server
