#include "server/core/sweeping.hpp"

#include <algorithm>

#include "server/core/arena_rooms.hpp"
#include "server/core/pausing.hpp"
#include "server/core/playing.hpp"
#include "server/core/seating.hpp"

namespace catfish::server {
namespace {

constexpr UnixTime kDay = UnixTime{24} * 60 * 60;
constexpr UnixTime kLongestPause = 7 * kDay;
// After a network fault or a long stop thousands of rooms are due together, and storing them all
// in one turn would stall the loop.
constexpr std::size_t kRowsPerSweep = 8;
constexpr int kRoomsPerSweep = 500;
constexpr int kPausesPerSweep = 16;

bool is_overdue(const ServerState& state, const Room& room, const Member& member) {
  return member.client == nullptr &&
         state.now - member.away_since >= room.grace(state.options.grace);
}

bool has_lost_seat(const ServerState& state, const Room& room, Seat seat) {
  return !room.players[seat]->is_cat() && is_overdue(state, room, *room.players[seat]);
}

void sweep_waiting(ServerState& state, Room& room) {
  bool changed = room.keeper && is_overdue(state, room, *room.keeper);
  if (changed) room.keeper.reset();
  for (const Seat seat : kSeats) {
    if (!room.players[seat] || !has_lost_seat(state, room, seat)) continue;
    give_up_seat(state, room, seat);
    changed = true;
  }
  if (changed) close_or_show(state, room);
}

void sweep_running(ServerState& state, Room& room) {
  for (const Seat seat : kSeats) {
    if (has_lost_seat(state, room, seat)) {
      return end_match(state, room, {other(seat), EndReason::Abandoned});
    }
  }
  if (state.now >= lays_card_at(room)) lay_card(state, room);
}

/// Archives a room whose match is over and whose players have all gone.
void sweep_finished(ServerState& state, Room& room) {
  const auto may_return = [&](Seat seat) {
    return room.players[seat]->holds_seat() && !is_overdue(state, room, *room.players[seat]);
  };
  if (room.players_connected() > 0) return;
  if (!room.spectators.empty() && std::ranges::any_of(kSeats, may_return)) return;
  dismiss_spectators(state, room);
  for (const Seat seat : kSeats) {
    const Player& player = *room.players[seat];
    if (player.holds_seat()) state.writer.set_member(player.token_hash, room.id);
  }
  state.writer.archive(room, state.environment.date() + kDay);
  state.drop(room);
}

void call_off(ServerState& state, Room& room) {
  end_match(state, room, {std::nullopt, EndReason::CalledOff});
}

void sweep_room(ServerState& state, Room& room, UnixTime oldest_kept) {
  if (room.arena && sweep_arena_room(state, room)) return;
  if (room.exchange && state.now >= room.exchange->expires_at) {
    room.clear_ready();
    state.show(room);
  }
  if (state.now >= room.recount_at) state.show(room);
  if (room.is_over()) return sweep_finished(state, room);
  if (room.host_pause) return;
  if (room.is_waiting()) return sweep_waiting(state, room);
  if (!room.is_paused()) return sweep_running(state, room);
  const bool can_expire = room.is_in_agreed_pause() || !room.is_attended();
  if (can_expire && *room.match->paused_at < oldest_kept) call_off(state, room);
}

}  // namespace

void limit_deserted_rooms(ServerState& state) {
  while (const std::optional<RoomId> id = state.deserted_waiting.oldest_over_a_limit()) {
    close_room(state, *state.rooms.find(*id));
  }
  while (const std::optional<RoomId> id = state.deserted_paused.oldest_over_a_limit()) {
    call_off(state, *state.rooms.find(*id));
  }
}

std::optional<RoomId> sweep_rooms(ServerState& state, RoomId first) {
  const UnixTime oldest_kept = state.environment.date() - kLongestPause;
  const std::size_t most_rows = state.writer.rows_waiting() + kRowsPerSweep;
  int visited = 0;
  const auto goes_on = [&] {
    return ++visited <= kRoomsPerSweep && state.writer.rows_waiting() < most_rows;
  };
  return state.rooms.for_each_from(first, goes_on, [&](Room& room) {
    if (room.host_pause == state.settings.is_paused()) return sweep_room(state, room, oldest_kept);
    visited += kRoomsPerSweep / kPausesPerSweep;
    go_on_or_show(state, room);
  });
}

void extend_grace(ServerState& state, Duration lost) {
  state.rooms.for_each([&](Room& room) {
    if (room.arena) room.arena->since += lost;
    if (room.keeper) room.keeper->away_since += lost;
    for (const Seat seat : kSeats) {
      if (room.players[seat]) room.players[seat]->away_since += lost;
    }
  });
}

}  // namespace catfish::server
