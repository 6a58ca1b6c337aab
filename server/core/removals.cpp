#include "server/core/removals.hpp"

#include "server/core/arena_entry.hpp"
#include "server/core/playing.hpp"
#include "server/core/seating.hpp"

namespace catfish::server {
namespace {

constexpr Duration kLongestWaitForDeal = std::chrono::seconds(2);

void take_place_away(ServerState& state, const Guest& guest) {
  const auto [room, seat] = state.place_of(guest);
  if (!seat) {
    if (room != nullptr) leave(state, *guest.client);
    return state.writer.set_member(guest.token_hash(), std::nullopt);
  }
  if (Client* client = std::exchange(room->players[*seat]->client, nullptr)) {
    client->room = nullptr;
    client->seat.reset();
    note_if_deserted(state, *room, *client);
  }
  if (room->is_running()) {
    Outcome outcome = giving_up(*room, *seat);
    if (outcome.winner) outcome.reason = EndReason::Abandoned;
    end_match(state, *room, outcome);
  }
  give_up_seat(state, *room, *seat);
  close_or_show(state, *room);
}

void put_out(ServerState& state, Guest& guest, v1::Refusal::Code code) {
  if (guest.client != nullptr) {
    state.clients.send(*guest.client, removal_refusal(code).message());
    state.clients.hang_up(*guest.client);
  }
  take_out_of_arena(state, guest.token_hash());
  take_place_away(state, guest);
}

void close_now(ServerState& state, Room& room) {
  if (room.is_running()) end_match(state, room, {std::nullopt, EndReason::CalledOff});
  empty_room(state, room, LeftBecause::ClosedByHost);
}

/// Returns whether it is done.
bool try_removal(ServerState& state, const Removal& removal) {
  Guest* guest = state.guests.find(removal.guest);
  Room* room = state.rooms.find(removal.room);
  if (guest != nullptr) {
    const Place place = state.place_of(*guest);
    room = place.seat ? place.room : nullptr;
  }
  if (room != nullptr && room->exchange && state.now < removal.latest) return false;
  if (guest != nullptr) {
    put_out(state, *guest, removal.code);
  } else if (room != nullptr) {
    close_now(state, *room);
  }
  return true;
}

void begin_removal(ServerState& state, Removal removal) {
  removal.latest = state.now + kLongestWaitForDeal;
  if (!try_removal(state, removal)) state.removals.push_back(removal);
}

}  // namespace

void remove_guest(ServerState& state, const Guest& guest, v1::Refusal::Code code) {
  begin_removal(state, {.guest = guest.id, .code = code});
}

void close_match(ServerState& state, const Room& room) {
  begin_removal(state, {.room = room.id});
}

void finish_removals(ServerState& state) {
  std::erase_if(state.removals, [&](const Removal& one) { return try_removal(state, one); });
}

Refused removal_refusal(v1::Refusal::Code code) {
  return {code, code == v1::Refusal::CODE_BANNED ? "the host has banned you from this server"
                                                 : "the host has removed you from this server"};
}

}  // namespace catfish::server
