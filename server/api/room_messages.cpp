#include "server/api/room_messages.hpp"

#include "common/fair/messages.hpp"
#include "common/game/overloaded.hpp"
#include "common/wire/convert.hpp"
#include "server/api/queue_views.hpp"
#include "server/api/views.hpp"
#include "server/base/refused.hpp"
#include "server/room/actions.hpp"

namespace catfish::server {
namespace {

void send_view(Services& services, const RoomState& room, ConnectionId id,
               std::optional<Seat> seat) {
  services.connections.send(services.connections.at(id), view_message(services, room, id, seat));
}

/// A rename shows in a finished match once its rematch is offered. But a client checks the proof
/// against the names in its first view of the result, so that view must have the old ones.
void show_names_as_dealt(Services& services, const RoomState& room, Connection& connection) {
  if (!room.is_over() || !room.match->proof) return;
  const BySeat<std::string>& names = room.match->proof->transcript.names;
  if (names == BySeat{room.players.first->person.name, room.players.second->person.name}) return;
  v1::ServerMessage message =
      view_message(services, room, connection.id, room.seat_of(connection.id));
  v1::MatchSummary& summary = *message.mutable_match_view()->mutable_summary();
  for (const Seat seat : kSeats) player_in(summary, seat).set_name(names[seat]);
  services.connections.send(connection, message);
}

void send_move(Services& services, const RoomState& room, const Move& move) {
  // The message is reused, so that a move allocates little.
  thread_local v1::ServerMessage played;
  wire::write(move, *played.mutable_card_played());
  const std::string frame = wire::frame(played);
  room.for_each_viewer(
      [&](ConnectionId id) { services.connections.send(services.connections.at(id), frame); });
}

void send_offer(Services& services, const RoomState& room) {
  v1::ServerMessage offer;
  fair::write(room.exchange->proof.transcript, *offer.mutable_deal_offer()->mutable_transcript());
  for (const Seat seat : kSeats) {
    if (room.players[seat]->commitment.empty()) continue;
    Connection& connection = services.connections.at(*room.players[seat]->connection);
    connection.secret_credits.add();
    services.connections.send(connection, offer);
  }
}

Connection& take_out(Services& services, const RoomState& room, ConnectionId id) {
  Connection& connection = services.connections.at(id);
  connection.room.reset();
  services.lobby.note_departure(room, connection.address);
  return connection;
}

void detach(Services& services, const RoomState& room, const event::Detached& detached) {
  Connection& connection = take_out(services, room, detached.connection);
  if (!detached.was_replaced) return;
  const Refused replaced(v1::Refusal::CODE_REPLACED,
                         "your place was resumed on another connection");
  services.connections.send(connection, replaced.message());
  services.connections.hang_up(connection);
}

void send_left(Services& services, const RoomState& room, const event::Left& left) {
  Connection& connection = take_out(services, room, *left.connection);
  if (left.because == LeftBecause::SeatFreed) connection.freed_from = room.match_id;
  v1::ServerMessage message;
  message.mutable_left()->set_seat_was_freed(left.because == LeftBecause::SeatFreed);
  message.mutable_left()->set_closed_by_host(left.because == LeftBecause::ClosedByHost);
  message.mutable_left()->set_moved(left.because == LeftBecause::Moved);
  services.connections.send(connection, message);
}

}  // namespace

void tell_viewers(Services& services, const RoomState& room, const RoomEvents& events) {
  const Overloaded tell{
      [&](const event::CardLaid& laid) { send_move(services, room, laid.move); },
      [&](const event::Entered& entered) {
        Connection& connection = services.connections.at(entered.connection);
        connection.room = room.id;
        show_names_as_dealt(services, room, connection);
        if (!has<event::Changed>(events)) send_view(services, room, connection.id, std::nullopt);
      },
      [&](const event::Detached& detached) { detach(services, room, detached); },
      [&](const event::Left& left) {
        if (!left.connection) return;
        if (has<event::MatchEnded>(events)) send_view(services, room, *left.connection, left.seat);
        send_left(services, room, left);
      },
      [&](event::Changed) { show_room(services, room); },
      [&](event::DealOffered) { send_offer(services, room); },
      [](const auto&) {},
  };
  for (const RoomEvent& event : events) std::visit(tell, event);
}

void show_room(Services& services, const RoomState& room) {
  // Most spectators get the same bytes.
  std::string with_queue;
  std::string without_queue;
  room.for_each_viewer([&](ConnectionId id) {
    Connection& connection = services.connections.at(id);
    const std::optional<Seat> seat = room.seat_of(id);
    if (seat && !room.players[*seat]->ready && !room.is_running()) connection.ready_credits.add();
    if (seat || room.is_owned_by(id) || is_shown_the_claim(room, id) ||
        is_offered(room, id, v1::ACTION_CLAIM_SEAT) ||
        has_own_view_of_queue(room, room.spectators.at(id))) {
      return send_view(services, room, id, seat);
    }
    std::string& frame = connection.features.has(Feature::Queue) ? with_queue : without_queue;
    if (frame.empty()) frame = wire::frame(view_message(services, room, id, seat));
    services.connections.send(connection, frame);
  });
}

}  // namespace catfish::server
