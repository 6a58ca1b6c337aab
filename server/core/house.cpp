#include "server/core/house.hpp"

#include "server/core/stored_match.hpp"

namespace catfish::server {

House::House(Options chosen, World outside, Store& store, Time started_at)
    : House(std::move(chosen), std::move(outside), store, started_at, store.load()) {}

House::House(Options chosen, World outside, Store& store, Time started_at,
             const StoredState& stored)
    : options(std::move(chosen)),
      world(std::move(outside)),
      now(started_at),
      server_id(stored.server_id),
      door(Lock::make(std::exchange(options.password, {}), world.entropy)),
      ledger(store, world, stored.next_id) {
  for (const auto& [room, row] : stored.rooms) {
    std::unique_ptr<Match> match = from_row(room, row, now);
    if (match->is_running() && !match->paused_at) {
      match->paused_at = world.date();
      ledger.save(*match);
    }
    lobby.add(std::move(match));
  }
}

void House::broadcast(const Match& match, std::string_view frames) {
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = match.players[seat];
    if (player && player->visitor != nullptr) visitors.send(*player->visitor, frames);
  }
  for (Visitor* spectator : match.spectators) visitors.send(*spectator, frames);
}

void House::show(Match& match) {
  lobby.update(match);
  match.recount_at = kNever;
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = match.players[seat];
    if (!player || player->visitor == nullptr) continue;
    visitors.send(*player->visitor, view_frame(match, seat, clocks()));
  }
  if (match.spectators.empty()) return;
  const std::string view = view_frame(match, std::nullopt, clocks());
  for (Visitor* spectator : match.spectators) visitors.send(*spectator, view);
}

void House::save_and_show(Match& match) {
  ledger.save(match);
  show(match);
}

}  // namespace catfish::server
