#include "server/core/server_state.hpp"

#include "server/core/stored_match.hpp"

namespace catfish::server {

ServerState::ServerState(Options chosen, Environment its_environment, Store& store, Time started_at)
    : ServerState(std::move(chosen), std::move(its_environment), store, started_at, store.load()) {}

ServerState::ServerState(Options chosen, Environment its_environment, Store& store, Time started_at,
                         const StoredState& stored)
    : options(std::move(chosen)),
      environment(std::move(its_environment)),
      now(started_at),
      server_id(stored.server_id),
      server_password(PasswordHash::make(std::exchange(options.password, {}), environment.entropy)),
      writer(store, environment, stored.next_id) {
  for (const auto& [room, row] : stored.rooms) {
    std::unique_ptr<Match> match = from_row(room, row, now);
    if (match->is_running() && !match->paused_at) {
      match->paused_at = environment.date();
      writer.save(*match);
    }
    rooms.add(std::move(match));
  }
}

void ServerState::broadcast(const Match& match, std::string_view frames) {
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = match.players[seat];
    if (player && player->client != nullptr) clients.send(*player->client, frames);
  }
  for (Client* spectator : match.spectators) clients.send(*spectator, frames);
}

void ServerState::show(Match& match) {
  rooms.update(match);
  match.recount_at = kNever;
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = match.players[seat];
    if (!player || player->client == nullptr) continue;
    clients.send(*player->client, view_frame(match, seat, clocks()));
  }
  if (match.spectators.empty()) return;
  const std::string view = view_frame(match, std::nullopt, clocks());
  for (Client* spectator : match.spectators) clients.send(*spectator, view);
}

void ServerState::save_and_show(Match& match) {
  writer.save(match);
  show(match);
}

}  // namespace catfish::server
