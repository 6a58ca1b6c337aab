#include "server/core/seating.hpp"

#include "common/wire/convert.hpp"
#include "server/core/playing.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

// Telling every viewer of every arrival would cost the square of their number.
constexpr Duration kRecountDelay{500};

void require_lobby(const Visitor& visitor) {
  require_state(visitor.match == nullptr, "you are in a match already");
}

void require_free_seat(const Match& match) {
  if (!match.free_seat()) throw Refused(v1::Refusal::CODE_MATCH_FULL, "both seats are taken");
}

Terms read_terms(const House& house, const v1::CreateMatch& request) {
  try {
    if (request.turn_seconds() > kMaxTurnSeconds) {
      throw wire::Invalid("turn_seconds must be at most 3,600");
    }
    Terms terms{.rules = wire::read(request.rules()),
                .turn_seconds = request.turn_seconds(),
                .lock = Lock::make(request.password(), house.world.entropy)};
    if (request.has_preset_deal()) terms.preset = wire::read(request.preset_deal());
    return terms;
  } catch (const wire::Invalid& error) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, error.what());
  }
}

Match& open_match(House& house, Terms terms) {
  auto match = std::make_unique<Match>();
  match->id = house.ledger.new_id();
  match->room = static_cast<RoomId>(match->id);
  match->terms = std::move(terms);
  return house.lobby.add(std::move(match));
}

void take_seat(House& house, Match& match, Visitor& visitor) {
  visitor.match = &match;
  visitor.seat = match.free_seat();
  Player& player = match.players[*visitor.seat].emplace();
  player.token_hash = visitor.token_hash;
  player.visitor = &visitor;
  player.name = visitor.name;
  house.lobby.add_member(visitor.token_hash, match);
  house.save_and_show(match);
}

Match& unlock(House& house, Visitor& visitor, Match* match, const std::string& password) {
  if (match == nullptr) throw Refused(v1::Refusal::CODE_NO_SUCH_MATCH, "there is no such match");
  house.guesses.check(visitor, match->terms.lock, password, house.now);
  return *match;
}

void recount_soon(const House& house, Match& match) {
  match.recount_at = std::min(match.recount_at, house.now + kRecountDelay);
}

bool keeps(const Match& match, const Visitor& visitor) {
  return match.keeper && match.keeper->token_hash == visitor.token_hash;
}

void get_up(House& house, Visitor& visitor) {
  Match& match = *std::exchange(visitor.match, nullptr);
  const Seat seat = *std::exchange(visitor.seat, std::nullopt);
  match.players[seat]->visitor = nullptr;
  give_up_seat(house, match, seat);
}

void send_left(House& house, Visitor& visitor) {
  v1::ServerMessage left;
  left.mutable_left();
  house.visitors.send(visitor, left);
}

void dismiss_spectator(House& house, Visitor& visitor) {
  stop_watching(house, visitor);
  house.ledger.set_member(visitor.token_hash, std::nullopt);
  send_left(house, visitor);
}

}  // namespace

void create_match(House& house, Visitor& visitor, const v1::CreateMatch& request) {
  require_lobby(visitor);
  take_seat(house, open_match(house, read_terms(house, request)), visitor);
}

void join_match(House& house, Visitor& visitor, const v1::JoinMatch& request) {
  require_lobby(visitor);
  if (request.match_id() == 0) {
    Match* open = house.lobby.oldest_for_anyone();
    return take_seat(house, open != nullptr ? *open : open_match(house, {}), visitor);
  }
  Match& match =
      unlock(house, visitor, house.lobby.find_listed(request.match_id()), request.password());
  require_free_seat(match);
  take_seat(house, match, visitor);
}

void watch_match(House& house, Visitor& visitor, const v1::WatchMatch& request) {
  require_lobby(visitor);
  Match* wanted = request.match_id() == 0 ? house.lobby.newest_to_watch()
                                          : house.lobby.find_listed(request.match_id());
  Match& match = unlock(house, visitor, wanted, request.password());
  start_watching(house, match, visitor);
  house.visitors.send(visitor, view_frame(match, std::nullopt, house.clocks()));
}

void stand_up(House& house, Visitor& visitor) {
  require_state(visitor.seat && visitor.match->is_waiting(), "you have no seat in a waiting match");
  Match& match = *visitor.match;
  get_up(house, visitor);
  if (!match.keeper) match.keeper = Member{visitor.token_hash};
  start_watching(house, match, visitor);
  house.save_and_show(match);
}

void sit_down(House& house, Visitor& visitor) {
  require_state(visitor.match != nullptr && !visitor.seat, "you are watching no match");
  Match& match = *visitor.match;
  require_free_seat(match);
  stop_watching(house, visitor);
  house.ledger.set_member(visitor.token_hash, std::nullopt);
  if (keeps(match, visitor)) match.keeper.reset();
  take_seat(house, match, visitor);
}

void leave(House& house, Visitor& visitor) {
  require_state(visitor.match != nullptr, "you are in no match");
  Match& match = *visitor.match;
  if (!visitor.seat) {
    dismiss_spectator(house, visitor);
    if (!keeps(match, visitor)) return;
    match.keeper.reset();
    return close_or_show(house, match);
  }
  if (match.is_running()) end_match(house, match, giving_up(match, *visitor.seat));
  get_up(house, visitor);
  send_left(house, visitor);
  close_or_show(house, match);
}

void start_watching(House& house, Match& match, Visitor& visitor) {
  match.add_spectator(visitor);
  if (keeps(match, visitor)) match.keeper->visitor = &visitor;
  house.lobby.add_member(visitor.token_hash, match);
  house.lobby.update(match);
  house.ledger.set_member(visitor.token_hash, match.room);
  recount_soon(house, match);
}

void stop_watching(House& house, Visitor& visitor) {
  Match& match = *visitor.match;
  match.remove_spectator(visitor);
  if (keeps(match, visitor)) match.keeper = Member{visitor.token_hash, nullptr, house.now};
  house.lobby.remove_member(visitor.token_hash);
  house.lobby.update(match);
  recount_soon(house, match);
}

void give_up_seat(House& house, Match& match, Seat seat) {
  std::optional<Player>& player = match.players[seat];
  house.lobby.remove_member(player->token_hash);
  if (match.is_over()) {
    player->left = true;
    // The row that shelving the match may have made.
    house.ledger.set_member(player->token_hash, std::nullopt);
  } else {
    player.reset();
  }
  match.clear_ready();
}

void close_or_show(House& house, Match& match) {
  if (match.players_left() > 0 || match.keeper) return house.save_and_show(match);
  dismiss_spectators(house, match);
  house.ledger.remove(match);
  house.lobby.remove(match);
}

void dismiss_spectators(House& house, Match& match) {
  while (!match.spectators.empty()) dismiss_spectator(house, *match.spectators.back());
}

}  // namespace catfish::server
