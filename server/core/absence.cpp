#include "server/core/absence.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/core/playing.hpp"
#include "server/core/seating.hpp"
#include "server/core/stored_match.hpp"

namespace catfish::server {
namespace {

constexpr UnixTime kDay = UnixTime{24} * 60 * 60;
constexpr UnixTime kLongestPause = 7 * kDay;

void detach(ServerState& state, Client& client) {
  if (!client.seat) return stop_watching(state, client);
  Match& match = *std::exchange(client.match, nullptr);
  const Seat seat = *std::exchange(client.seat, std::nullopt);
  match.players[seat]->client = nullptr;
  match.players[seat]->away_since = state.now;
  match.clear_ready(seat);
}

Client* holder_of(const Match& match, const std::string& token_hash) {
  if (const std::optional<Seat> seat = match.seat_of(token_hash)) {
    return match.players[*seat]->client;
  }
  const auto found = std::ranges::find(match.spectators, token_hash, &Client::token_hash);
  return found == match.spectators.end() ? nullptr : *found;
}

void replace(ServerState& state, Client& old) {
  detach(state, old);
  v1::ServerMessage message;
  message.mutable_refusal()->set_code(v1::Refusal::CODE_REPLACED);
  message.mutable_refusal()->set_detail("your place was resumed on another connection");
  state.clients.send(old, message);
  state.clients.hang_up(old);
}

bool is_overdue(const ServerState& state, const Member& member) {
  return member.client == nullptr && state.now - member.away_since >= state.options.grace;
}

void sweep_waiting(ServerState& state, Match& match) {
  bool changed = match.keeper && is_overdue(state, *match.keeper);
  if (changed) match.keeper.reset();
  for (const Seat seat : kSeats) {
    if (!match.players[seat] || !is_overdue(state, *match.players[seat])) continue;
    give_up_seat(state, match, seat);
    changed = true;
  }
  if (changed) close_or_show(state, match);
}

void sweep_running(ServerState& state, Match& match) {
  for (const Seat seat : kSeats) {
    if (is_overdue(state, *match.players[seat])) {
      return end_match(state, match, {other(seat), EndReason::Abandoned});
    }
  }
  if (state.now >= match.turn_ends_at) lay_card(state, match);
}

/// Takes a finished match that no player looks at out of memory.
void sweep_finished(ServerState& state, Match& match) {
  const auto may_return = [&](Seat seat) {
    return !match.players[seat]->left && !is_overdue(state, *match.players[seat]);
  };
  if (match.players_connected() > 0) return;
  if (!match.spectators.empty() && std::ranges::any_of(kSeats, may_return)) return;
  dismiss_spectators(state, match);
  for (const Seat seat : kSeats) {
    const Player& player = *match.players[seat];
    if (!player.left) state.writer.set_member(player.token_hash, match.room);
  }
  state.writer.archive(match, state.environment.date() + kDay);
  state.rooms.remove(match);
}

void call_off_oldest(ServerState& state, std::vector<Match*>& deserted) {
  const UnixTime oldest_kept = state.environment.date() - kLongestPause;
  const std::size_t excess =
      deserted.size() - std::min(deserted.size(), state.options.max_paused_matches);
  if (excess > 0) std::ranges::sort(deserted, {}, &Match::paused_at);
  for (std::size_t index = 0; index < deserted.size(); ++index) {
    if (index < excess || *deserted[index]->paused_at < oldest_kept) {
      end_match(state, *deserted[index], {std::nullopt, EndReason::CalledOff});
    }
  }
}

}  // namespace

void hold_place(ServerState& state, Client& client) {
  if (client.match == nullptr) return;
  Match& match = *client.match;
  const bool was_seated = client.seat.has_value();
  detach(state, client);
  if (!was_seated) return;
  if (match.is_running() && match.players_connected() == 0) {
    match.paused_at = state.environment.date();
    match.restart_turn_clock(state.now);
    state.writer.save(match);
  }
  state.show(match);
}

Match* find_place(ServerState& state, const std::string& token_hash) {
  if (Match* match = state.rooms.find_member(token_hash)) return match;
  try {
    const std::optional<RoomId> room = state.writer.room_of(token_hash);
    if (!room) return nullptr;
    if (Match* match = state.rooms.find(*room)) return match;
    const std::optional<RoomRow> row = state.writer.room(*room);
    if (!row || row->archived_until < state.environment.date()) return nullptr;
    Match& match = state.rooms.add(from_row(*room, *row, state.now));
    state.writer.save(match);
    return &match;
  } catch (const StoreError& error) {
    spdlog::error("cannot look up a returning player: {}", error.what());
    return nullptr;
  }
}

void resume_place(ServerState& state, Match& match, Client& client) {
  if (state.rooms.find_member(client.token_hash) != nullptr) {
    if (Client* old = holder_of(match, client.token_hash)) replace(state, *old);
  }
  client.seat = match.seat_of(client.token_hash);
  if (!client.seat) {
    start_watching(state, match, client);
    return state.clients.send(client, view_frame(match, std::nullopt, state.clocks()));
  }
  client.match = &match;
  client.name = match.players[*client.seat]->name;
  match.players[*client.seat]->client = &client;
  if (match.paused_at && match.players_connected() == 2) {
    match.paused_at.reset();
    match.restart_turn_clock(state.now);
    state.writer.save(match);
  }
  state.show(match);
}

void sweep_matches(ServerState& state) {
  std::vector<Match*> deserted;
  state.rooms.for_each([&](Match& match) {
    if (match.exchange && state.now >= match.exchange->expires_at) {
      match.clear_ready();
      state.show(match);
    }
    if (state.now >= match.recount_at) state.show(match);
    if (match.is_waiting()) return sweep_waiting(state, match);
    if (match.is_over()) return sweep_finished(state, match);
    if (!match.paused_at) return sweep_running(state, match);
    if (match.players_connected() == 0) deserted.push_back(&match);
  });
  call_off_oldest(state, deserted);
}

void extend_grace(ServerState& state, Duration lost) {
  state.rooms.for_each([&](Match& match) {
    if (match.keeper) match.keeper->away_since += lost;
    for (const Seat seat : kSeats) {
      if (match.players[seat]) match.players[seat]->away_since += lost;
    }
  });
}

}  // namespace catfish::server
