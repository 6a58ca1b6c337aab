#include "server/core/server_state.hpp"

#include <spdlog/spdlog.h>

#include "server/core/restoring.hpp"

namespace catfish::server {

ServerState::ServerState(Options chosen, Environment its_environment, Store& store, Time started_at)
    : ServerState(std::move(chosen), std::move(its_environment), store, started_at, store.load()) {}

ServerState::ServerState(Options chosen, Environment its_environment, Store& store, Time started_at,
                         const StoredState& stored)
    : options(std::move(chosen)),
      environment(std::move(its_environment)),
      now(started_at),
      server_id(stored.server_id),
      host_key(PasswordHash::make(std::exchange(options.host_key, {}), environment.entropy)),
      ids(store, stored.next_id, environment),
      writer(store, environment, stored.next_id),
      values(stored.values, std::bind_front(&StoreWriter::set_value, &writer)),
      arena(stored.values, std::bind_front(&StoreWriter::set_value, &writer)) {
  arena.set_paused(settings.is_paused(), wall_time());
  options.password.clear();
  if (const std::string kept = settings.describe(); !kept.empty()) {
    spdlog::info("as the host left it: {}", kept);
  }
  if (!bans.all().empty() || !mutes.all().empty()) {
    spdlog::info("bans in force: {}; mutes: {}", bans.all().size(), mutes.all().size());
  }
  restore_rooms(*this, stored);
}

const Room* ServerState::invited_to(const std::string& text) const {
  const std::optional<RoomId> id = text.empty() ? std::nullopt : invitations.room_of(text);
  const Room* room = id ? rooms.find(*id) : nullptr;
  return room != nullptr && room->is_waiting() ? room : nullptr;
}

std::string ServerState::view_for(const Client& client) const {
  const Room& room = *client.room;
  Viewer viewer{client.seat};
  viewer.is_owner = room.awaits_deal() && room.is_owned_by(client);
  viewer.may_change_game = viewer.is_owner && room.all_know_change_game();
  if (room.is_waiting() && client.seat &&
      (room.terms.lock.is_locked() || settings.password().is_locked())) {
    viewer.invitation = invitations.to(room.id);
  }
  return view_frame(room, viewer, clocks());
}

Place ServerState::place_of(const Guest& guest) const {
  if (guest.client != nullptr) return {guest.client->room, guest.client->seat};
  Room* room = rooms.find_member(guest.token_hash());
  const std::optional<Seat> seat =
      room != nullptr ? room->seat_of(guest.token_hash()) : std::nullopt;
  return seat ? Place{room, seat} : Place{};
}

const Sanction* ServerState::mute_of(const Guest& guest) const {
  // The host may share a device or an address with someone whom they have muted.
  return mutes.covering(guest.is_host ? Marks{guest.id} : marks_of(guest));
}

void ServerState::broadcast(const Room& room, std::string_view frames) {
  room.for_each_viewer([&](Client& viewer) { clients.send(viewer, frames); });
}

void ServerState::show(Room& room) {
  rooms.update(room);
  cats.update(room);
  if (room.is_attended()) deserted_waiting.remove(room.id);
  if (room.is_attended() || room.is_over()) deserted_paused.remove(room.id);
  room.recount_at = kNever;
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = room.players[seat];
    if (!player || player->client == nullptr) continue;
    if (!player->ready && !room.is_running()) player->client->ready_prompts.add();
    clients.send(*player->client, view_for(*player->client));
  }
  if (room.spectators.empty()) return;
  const std::string view = view_frame(room, {}, clocks());
  const Client* keeper = room.keeper ? room.keeper->client : nullptr;
  for (Client* spectator : room.spectators) {
    spectator == keeper ? clients.send(*spectator, view_for(*spectator))
                        : clients.send(*spectator, view);
  }
}

void ServerState::drop(Room& room) {
  deserted_waiting.remove(room.id);
  deserted_paused.remove(room.id);
  cats.remove(room.id);
  rooms.remove(room);
}

void ServerState::commit() {
  if (writer.look_after_store(now)) save_everything();
  const std::optional<MatchId> reservation = ids.reservation_due();
  if (reservation) writer.set_next_id(*reservation);
  writer.commit(now);
  if (reservation && writer.is_saving()) ids.note_reserved(*reservation);
}

void ServerState::commit_last() {
  if (writer.look_after_store_now()) save_everything();
  writer.set_next_id(ids.next());
  writer.commit_last();
}

void ServerState::save_everything() {
  rooms.for_each([this](const Room& room) {
    writer.save(room);
    if (room.is_running()) writer.note_move(room);
    for (const Client* spectator : room.spectators)
      writer.set_member(spectator->token_hash, room.id);
  });
}

void ServerState::save_and_show(Room& room) {
  writer.save(room);
  show(room);
}

}  // namespace catfish::server
