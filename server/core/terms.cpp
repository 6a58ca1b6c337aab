#include "server/core/terms.hpp"

#include "common/wire/convert.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

/// All but the lock.
template <typename Message>
Terms read_game(const Message& request) {
  try {
    if (request.turn_seconds() > kMaxTurnSeconds) {
      throw wire::Invalid("turn_seconds must be at most 3,600");
    }
    Terms terms{.rules = wire::read(request.rules()), .turn_seconds = request.turn_seconds()};
    if (request.has_preset_deal()) terms.preset = wire::read(request.preset_deal());
    return terms;
  } catch (const wire::Invalid& error) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, error.what());
  }
}

bool all_connected_know(const Room& room, const Rules& rules) {
  const Features needed = Features::needed_by(rules);
  bool all_do = true;
  room.for_each_viewer(
      [&](const Client& viewer) { all_do = all_do && viewer.features.include(needed); });
  return all_do;
}

}  // namespace

Terms read_terms(const ServerState& state, const v1::CreateMatch& request) {
  Terms terms = read_game(request);
  terms.lock = PasswordHash::make(request.password(), state.environment.entropy);
  return terms;
}

void change_game(ServerState& state, Client& client, const v1::ChangeGame& request) {
  require_state(
      client.room != nullptr && client.room->awaits_deal() && client.room->is_owned_by(client),
      "you own no match that waits for a deal");
  Room& room = *client.room;
  Terms terms = read_game(request);
  require_state(room.all_are_present(), "a player is away");
  require_state(!room.exchange, "a deal is being offered");
  if (!room.all_know_change_game() || !all_connected_know(room, terms.rules)) {
    throw Refused(v1::Refusal::CODE_NEEDS_FEATURE, "someone in the match can't follow that change");
  }
  terms.lock = room.terms.lock;
  if (room.is_waiting()) {
    room.terms = std::move(terms);
  } else {
    room.next_terms = std::make_unique<Terms>(std::move(terms));
  }
  ++room.game_changes;
  room.clear_ready();
  state.save_and_show(room);
}

void require_outside_arena(const Room& room) {
  require_state(!room.arena, "a match of the arena doesn't allow that");
}

bool may_resume(const Room& room, const std::string& token_hash, Features features) {
  if (!features.allow(room.terms.rules) || !features.allow(room.coming_terms().rules)) return false;
  const bool change_is_undealt =
      room.is_waiting() ? room.game_changes > 0 : room.next_terms != nullptr;
  if (!change_is_undealt || features.has(Feature::ChangeGame)) return true;
  // The game can be changed only while everyone has the feature. So a player who sat down without
  // it did so after the last change, and already knows the new terms.
  const std::optional<Seat> seat = room.seat_of(token_hash);
  return seat && !room.players[*seat]->knows_change_game;
}

}  // namespace catfish::server
