#include "server/core/cats.hpp"

#include <cstring>

#include "common/wire/convert.hpp"
#include "server/core/coats.hpp"
#include "server/core/dealing.hpp"
#include "server/core/playing.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

constexpr int kForcedMovesATurn = 8;

std::uint64_t random_seed(const Environment& environment) {
  std::uint64_t seed = 0;
  std::memcpy(&seed, environment.entropy(sizeof seed).data(), sizeof seed);
  return seed;
}

}  // namespace

void call_cat(ServerState& state, Client& client, const v1::CallCat& request) {
  require_state(client.seat && client.room->is_waiting(), "you have no seat in a waiting match");
  const std::optional<Level> level = wire::read(request.level());
  if (!level) throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "there is no such level");
  require_name(request.name());
  Room& room = *client.room;
  const Seat seat = other(*client.seat);
  if (room.players[seat]) throw Refused(v1::Refusal::CODE_MATCH_FULL, "both seats are taken");
  if (state.cats.size() >= state.options.max_cats) {
    throw Refused(v1::Refusal::CODE_NO_MORE_CATS, "the server runs as many cats as it will");
  }
  Player& cat = room.players[seat].emplace();
  cat.name = request.name();
  cat.level = level;
  cat.role = v1::ROLE_CAT;
  cat.coat = coat_for(room, seat, coat_of(*level));
  cat.knows_pause = cat.knows_change_game = true;
  state.writer.save(room);
  deal_or_show(state, room);
}

void make_forced_moves(ServerState& state) {
  for (int made = 0; made < kForcedMovesATurn; ++made) {
    const std::optional<RoomId> due = state.cats.forced_move_due(state.now);
    if (!due) return;
    lay_card(state, *state.rooms.find(*due));
  }
}

std::optional<CatQuestion> next_cat_question(ServerState& state) {
  const std::optional<RoomId> due = state.cats.begin_choosing(state.now);
  if (!due) return std::nullopt;
  const Room& room = *state.rooms.find(*due);
  const Game& game = room.match->game;
  return CatQuestion{.match_id = room.match_id,
                     .level = *room.players[*game.turn()]->level,
                     .view = view_of(game, game.turn()),
                     .rules = game.rules(),
                     .seed = random_seed(state.environment)};
}

void take_cat_answer(ServerState& state, const CatQuestion& question, std::uint32_t choice) {
  state.cats.end_choosing();
  Room* room = state.rooms.find_listed(question.match_id);
  if (room == nullptr || room->is_paused() || room->match->game.moves() != question.view.moves)
    return;
  lay_card(state, *room, choice < room->match->game.choice_count() ? choice : 0);
}

}  // namespace catfish::server
