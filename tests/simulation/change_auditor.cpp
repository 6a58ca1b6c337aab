#include "tests/simulation/change_auditor.hpp"

#include "tests/simulation/demand.hpp"

namespace catfish::testing {
namespace {

using Wish = v1::ClientMessage;

std::string serialised_game(const v1::Rules& rules, bool preset, std::uint32_t turn_seconds) {
  v1::GameTerms game;
  *game.mutable_rules() = rules;
  game.set_preset(preset);
  game.set_turn_seconds(turn_seconds);
  return game.SerializeAsString();
}

std::string own_game(const v1::MatchSummary& match) {
  return serialised_game(match.rules(), match.preset(), match.turn_seconds());
}

std::string coming_game(const v1::MatchSummary& match) {
  return match.has_next_game() ? match.next_game().SerializeAsString() : own_game(match);
}

std::uint64_t move_and_choice(std::uint32_t move_number, std::uint32_t choice) {
  return std::uint64_t{move_number} << 32U | choice;
}

bool is_cat(const v1::Player& player) {
  return player.name() == kCatName;
}

}  // namespace

void ChangeAuditor::note_request(const std::string& name, const Wish& request) {
  // The fields of other kinds read as 0.
  sent_.emplace(name, request.kind_case(),
                move_and_choice(request.play().move_number(), request.play().choice()) +
                    static_cast<std::uint64_t>(request.pick_cat().coat()) +
                    (request.pause().on() ? 1 : 0));
  if (!request.has_change_game()) return;
  const v1::ChangeGame& game = request.change_game();
  games_asked_for_.insert(
      serialised_game(game.rules(), game.has_preset_deal(), game.turn_seconds()));
}

void ChangeAuditor::audit_view(const std::string& name, const std::optional<v1::MatchView>& before,
                               const v1::MatchView& view) const {
  const v1::MatchSummary& match = view.summary();
  audit_players(match);
  demand(!match.agreed_pause() || match.paused(), "an agreed pause is a pause");
  demand(!match.has_next_game() || view.has_result(), "only a finished match has a next game");
  if (!before) return;
  audit_game(*before, view);
  audit_avatars(before->summary(), match);
  if (match.agreed_pause() && !before->summary().agreed_pause()) {
    demand(match.first().wants_pause() && match.second().wants_pause(), "a pause takes both");
  }
  if (before->summary().paused() && !match.paused() && !view.has_result()) {
    const v1::Player& present = match.first().connected() ? match.first() : match.second();
    demand((match.first().connected() && match.second().connected()) ||
               has_sent(present.name(), Wish::kPause, 0),
           "a match goes on only with both players, or when one stops waiting");
  }
  if (view.your_seat() != v1::SEAT_UNSPECIFIED && match.paused() && !match.agreed_pause() &&
      !before->summary().paused()) {
    demand(has_sent(name, Wish::kKeepWaiting), "a player who is here decides whether to wait");
  }
}

void ChangeAuditor::audit_move(const v1::MatchView& view, const v1::CardPlayed& move) const {
  const v1::MatchSummary& match = view.summary();
  const v1::Player& mover = move.seat() == v1::SEAT_FIRST ? match.first() : match.second();
  demand(!match.agreed_pause(), "no card is laid in an agreed pause");
  if (is_cat(mover)) return demand(!match.paused(), "a cat waits while its opponent is away");
  demand(move.choice() == 0 || has_sent(mover.name(), Wish::kPlay,
                                        move_and_choice(move.move_number(), move.choice())),
         "only its player chooses a card other than the front one");
}

void ChangeAuditor::audit_players(const v1::MatchSummary& match) const {
  for (const auto& [player, opponent] :
       {std::tie(match.first(), match.second()), std::tie(match.second(), match.first())}) {
    if (player.name().empty()) continue;
    demand(player.coat() != v1::COAT_UNSPECIFIED && player.coat() != opponent.coat(),
           "each player has an avatar of their own");
    demand(!player.wants_pause() ||
               has_sent(is_cat(player) ? opponent.name() : player.name(), Wish::kPause, 1),
           "only who asked for a pause is shown to want one");
    if (!is_cat(player)) continue;
    demand(has_sent(opponent.name(), Wish::kCallCat) && player.left() == opponent.left(),
           "a cat comes when it is called, and goes with its caller");
    demand(player.left() ||
               (player.connected() && player.ready() == (match.phase() != v1::PHASE_PLAYING)),
           "a cat is always there, and ready");
  }
}

void ChangeAuditor::audit_game(const v1::MatchView& before, const v1::MatchView& view) const {
  const v1::MatchSummary& match = view.summary();
  if (view.game_changes() == before.game_changes()) {
    const bool rematch_is_off = match.first().left() || match.second().left();
    return demand(rematch_is_off || coming_game(match) == coming_game(before.summary()),
                  "the game stays as it was shown, also for a rematch");
  }
  demand(view.game_changes() == before.game_changes() + 1 && match.phase() != v1::PHASE_PLAYING &&
             games_asked_for_.contains(coming_game(match)),
         "the game changes only between deals, to one that was asked for");
  for (const v1::Player* player : {&match.first(), &match.second()}) {
    demand(!player->ready() || is_cat(*player), "nobody stays ready when the game changes");
  }
}

void ChangeAuditor::audit_avatars(const v1::MatchSummary& before,
                                  const v1::MatchSummary& after) const {
  const bool seats_swapped =
      after.match_id() != before.match_id() && after.phase() != v1::PHASE_WAITING;
  for (const auto& [was, is] :
       {std::tie(before.first(), seats_swapped ? after.second() : after.first()),
        std::tie(before.second(), seats_swapped ? after.first() : after.second())}) {
    demand(was.name() != is.name() || was.left() || was.coat() == is.coat() ||
               has_sent(is.name(), Wish::kPickCat, static_cast<std::uint64_t>(is.coat())),
           "a seated player keeps their avatar until they pick another");
  }
}

}  // namespace catfish::testing
