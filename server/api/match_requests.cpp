#include "server/api/match_requests.hpp"

#include <fmt/format.h>

#include "common/wire/convert.hpp"
#include "server/api/greeting.hpp"
#include "server/api/room_runner.hpp"
#include "server/base/refused.hpp"
#include "server/lobby/matchmaking.hpp"
#include "server/room/actions.hpp"

namespace catfish::server {
namespace {

void require_lobby(const Connection& connection) {
  require_state(!connection.room, "you are in a match already");
}

const RoomState& open_room_for(Services& services, GameTerms game, PasswordHash lock = {}) {
  return open_room(services, {std::move(game), std::move(lock), services.options.grace});
}

void take_seat(Services& services, Connection& connection, RoomId room,
               std::optional<MatchId> anyone_but = {}) {
  list_as_guest(services, connection);
  run_room(services, room, input::Sit{visitor_of(services, connection), anyone_but});
}

const RoomState* room_with_id(const Services& services, const Connection& connection, MatchId id) {
  return connection.features.has(Feature::Queue) ? services.lobby.find_by_any_id(id)
                                                 : services.lobby.find_listed(id);
}

const RoomState& check_entry(Services& services, const Connection& connection,
                             const RoomState* room, const std::string& password) {
  if (room == nullptr) throw Refused(v1::Refusal::CODE_NO_SUCH_MATCH, "there is no such match");
  require_features(connection.features, room->terms.game.rules);
  require_features(connection.features, room->coming_game().rules);
  services.check_password(connection, room->terms.lock, password, room);
  return *room;
}

void join_anyone(Services& services, Connection& connection, const v1::JoinMatch& request) {
  if (std::cmp_greater(request.pass_over_size(), kMostPassedOver)) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT,
                  fmt::format("at most {} matches can be passed over", kMostPassedOver));
  }
  const GameTerms game = read_game_terms(request.rules(), nullptr, 0);
  require_features(connection.features, game.rules);
  std::set<MatchId> pass_over(request.pass_over().begin(), request.pass_over().end());
  const bool can_be_moved = connection.features.has(Feature::Matchmaking) && pass_over.empty();
  pass_over.insert(connection.freed_from);
  const RoomState* open = room_to_join(services.lobby, connection.features, pass_over);
  take_seat(services, connection, (open != nullptr ? *open : open_room_for(services, game)).id,
            can_be_moved ? std::optional(connection.freed_from) : std::nullopt);
}

}  // namespace

void create_match(Services& services, Connection& connection, const v1::CreateMatch& request) {
  require_lobby(connection);
  GameTerms game =
      read_game_terms(request.rules(), request.has_preset_deal() ? &request.preset_deal() : nullptr,
                      request.turn_seconds());
  require_features(connection.features, game.rules);
  PasswordHash lock = PasswordHash::make(request.password(), services.environment.entropy);
  take_seat(services, connection, open_room_for(services, std::move(game), std::move(lock)).id);
}

void join_match(Services& services, Connection& connection, const v1::JoinMatch& request) {
  require_lobby(connection);
  if (request.match_id() == 0) return join_anyone(services, connection, request);
  const RoomState& room =
      check_entry(services, connection, room_with_id(services, connection, request.match_id()),
                  request.password());
  if (!room.has_seat_for_anyone())
    throw Refused(v1::Refusal::CODE_MATCH_FULL, "both seats are taken");
  take_seat(services, connection, room.id);
}

void watch_match(Services& services, Connection& connection, const v1::WatchMatch& request) {
  require_lobby(connection);
  const RoomState* wanted = request.match_id() == 0
                                ? room_to_watch(services.lobby, connection.features)
                                : room_with_id(services, connection, request.match_id());
  const RoomId room = check_entry(services, connection, wanted, request.password()).id;
  list_as_guest(services, connection);
  run_room(services, room, input::Watch{visitor_of(services, connection)});
}

void sit_down(Services& services, Connection& connection) {
  require_state(connection.room.has_value(), "you are watching no match");
  take_seat(services, connection, *connection.room);
}

void join_queue(Services& services, Connection& connection, const v1::ClientMessage& request) {
  if (!request.join_queue().on() || !connection.room) {
    return pass_to_room(services, connection, request);
  }
  require_state(connection.queue_joins.take(services.now()), "wait a moment before you join again");
  Visitor visitor = visitor_of(services, connection);
  visitor.avatar = services.guest_of(connection).listed_avatar();
  run_room(services, *connection.room, input::JoinQueue{std::move(visitor)});
}

void claim_seat(Services& services, const Connection& connection,
                const v1::ClientMessage& request) {
  if (!request.claim_seat().on() || !connection.room)
    return pass_to_room(services, connection, request);
  run_room(services, *connection.room, input::Claim{visitor_of(services, connection)});
}

void call_cat(Services& services, Connection& connection, const v1::ClientMessage& request) {
  const RoomState* room = connection.room ? services.lobby.find(*connection.room) : nullptr;
  if (room != nullptr && is_offered(*room, connection.id, v1::ACTION_CALL_CAT) &&
      services.lobby.computer_players() >= services.options.max_computer_players) {
    throw Refused(v1::Refusal::CODE_NO_MORE_CATS, "the server runs as many cats as it will");
  }
  pass_to_room(services, connection, request);
}

void pick_cat(Services& services, Connection& connection, const v1::ClientMessage& request) {
  const std::optional<Avatar> avatar = wire::read(request.pick_cat().coat());
  require_argument(avatar.has_value(), "there is no such cat");
  if (connection.room) pass_to_room(services, connection, request);
  Guest guest = services.guest_of(connection);
  guest.avatar = avatar;
  services.people.put(std::move(guest));
}

void pass_to_room(Services& services, const Connection& connection,
                  const v1::ClientMessage& request) {
  require_state(connection.room.has_value(), "you are in no match");
  run_room(services, *connection.room, input::Request{connection.id, &request});
}

void bring_players_together(Services& services) {
  const std::optional<PlayerMove> move = next_player_move(services.lobby, services.now());
  if (!move) return;
  const Player& player = *move->from->players[move->seat];
  Connection& connection = services.connections.at(*player.connection);
  const std::optional<MatchId> anyone_but = player.anyone_but;
  const RoomId to =
      (move->to != nullptr ? *move->to : open_room_for(services, move->from->terms.game)).id;
  run_room(services, move->from->id, input::MoveOut{move->seat});
  take_seat(services, connection, to, anyone_but);
  // After a move to a new room, the other must wait until this player is ready there.
  if (move->to != nullptr) services.work.add([&services] { bring_players_together(services); });
}

}  // namespace catfish::server
