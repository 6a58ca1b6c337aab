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

void unplug(House& house, Visitor& visitor) {
  if (!visitor.seat) return stop_watching(house, visitor);
  Match& match = *std::exchange(visitor.match, nullptr);
  const Seat seat = *std::exchange(visitor.seat, std::nullopt);
  match.players[seat]->visitor = nullptr;
  match.players[seat]->away_since = house.now;
  match.clear_ready(seat);
}

Visitor* holder_of(const Match& match, const std::string& token_hash) {
  if (const std::optional<Seat> seat = match.seat_of(token_hash)) {
    return match.players[*seat]->visitor;
  }
  const auto found = std::ranges::find(match.spectators, token_hash, &Visitor::token_hash);
  return found == match.spectators.end() ? nullptr : *found;
}

void replace(House& house, Visitor& old) {
  unplug(house, old);
  v1::ServerMessage message;
  message.mutable_refusal()->set_code(v1::Refusal::CODE_REPLACED);
  message.mutable_refusal()->set_detail("your place was resumed on another connection");
  house.visitors.send(old, message);
  house.visitors.hang_up(old);
}

bool is_overdue(const House& house, const Member& member) {
  return member.visitor == nullptr && house.now - member.away_since >= house.options.grace;
}

void sweep_waiting(House& house, Match& match) {
  bool changed = match.keeper && is_overdue(house, *match.keeper);
  if (changed) match.keeper.reset();
  for (const Seat seat : kSeats) {
    if (!match.players[seat] || !is_overdue(house, *match.players[seat])) continue;
    give_up_seat(house, match, seat);
    changed = true;
  }
  if (changed) close_or_show(house, match);
}

void sweep_running(House& house, Match& match) {
  for (const Seat seat : kSeats) {
    if (is_overdue(house, *match.players[seat])) {
      return end_match(house, match, {other(seat), EndReason::Abandoned});
    }
  }
  if (house.now >= match.turn_ends_at) lay_card(house, match);
}

/// Takes a finished match that no player looks at out of memory.
void sweep_finished(House& house, Match& match) {
  const auto may_return = [&](Seat seat) {
    return !match.players[seat]->left && !is_overdue(house, *match.players[seat]);
  };
  if (match.players_connected() > 0) return;
  if (!match.spectators.empty() && std::ranges::any_of(kSeats, may_return)) return;
  dismiss_spectators(house, match);
  for (const Seat seat : kSeats) {
    const Player& player = *match.players[seat];
    if (!player.left) house.ledger.set_member(player.token_hash, match.room);
  }
  house.ledger.shelve(match, house.world.date() + kDay);
  house.lobby.remove(match);
}

void call_off_oldest(House& house, std::vector<Match*>& deserted) {
  const UnixTime oldest_kept = house.world.date() - kLongestPause;
  const std::size_t excess =
      deserted.size() - std::min(deserted.size(), house.options.max_paused_matches);
  if (excess > 0) std::ranges::sort(deserted, {}, &Match::paused_at);
  for (std::size_t index = 0; index < deserted.size(); ++index) {
    if (index < excess || *deserted[index]->paused_at < oldest_kept) {
      end_match(house, *deserted[index], {std::nullopt, EndReason::CalledOff});
    }
  }
}

}  // namespace

void go_away(House& house, Visitor& visitor) {
  if (visitor.match == nullptr) return;
  Match& match = *visitor.match;
  const bool was_seated = visitor.seat.has_value();
  unplug(house, visitor);
  if (!was_seated) return;
  if (match.is_running() && match.players_connected() == 0) {
    match.paused_at = house.world.date();
    match.restart_turn_clock(house.now);
    house.ledger.save(match);
  }
  house.show(match);
}

Match* find_place(House& house, const std::string& token_hash) {
  if (Match* match = house.lobby.find_member(token_hash)) return match;
  try {
    const std::optional<RoomId> room = house.ledger.room_of(token_hash);
    if (!room) return nullptr;
    if (Match* match = house.lobby.find(*room)) return match;
    const std::optional<RoomRow> row = house.ledger.room(*room);
    if (!row || row->shelved_until < house.world.date()) return nullptr;
    Match& match = house.lobby.add(from_row(*room, *row, house.now));
    house.ledger.save(match);
    return &match;
  } catch (const StoreError& error) {
    spdlog::error("cannot look up a returning player: {}", error.what());
    return nullptr;
  }
}

void come_back(House& house, Match& match, Visitor& visitor) {
  if (house.lobby.find_member(visitor.token_hash) != nullptr) {
    if (Visitor* old = holder_of(match, visitor.token_hash)) replace(house, *old);
  }
  visitor.seat = match.seat_of(visitor.token_hash);
  if (!visitor.seat) {
    start_watching(house, match, visitor);
    return house.visitors.send(visitor, view_frame(match, std::nullopt, house.clocks()));
  }
  visitor.match = &match;
  visitor.name = match.players[*visitor.seat]->name;
  match.players[*visitor.seat]->visitor = &visitor;
  if (match.paused_at && match.players_connected() == 2) {
    match.paused_at.reset();
    match.restart_turn_clock(house.now);
    house.ledger.save(match);
  }
  house.show(match);
}

void sweep_matches(House& house) {
  std::vector<Match*> deserted;
  house.lobby.for_each([&](Match& match) {
    if (match.exchange && house.now >= match.exchange->expires_at) {
      match.clear_ready();
      house.show(match);
    }
    if (house.now >= match.recount_at) house.show(match);
    if (match.is_waiting()) return sweep_waiting(house, match);
    if (match.is_over()) return sweep_finished(house, match);
    if (!match.paused_at) return sweep_running(house, match);
    if (match.players_connected() == 0) deserted.push_back(&match);
  });
  call_off_oldest(house, deserted);
}

void forgive(House& house, Duration lost) {
  house.lobby.for_each([&](Match& match) {
    if (match.keeper) match.keeper->away_since += lost;
    for (const Seat seat : kSeats) {
      if (match.players[seat]) match.players[seat]->away_since += lost;
    }
  });
}

}  // namespace catfish::server
