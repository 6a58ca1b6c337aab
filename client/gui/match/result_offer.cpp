#include "client/gui/match/result_offer.hpp"

#include "client/gui/base/translate.hpp"
#include "client/gui/match/corner_notes.hpp"
#include "client/gui/match/queue_parts.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

void offer_to_spectator(ResultOffer& offer, const Context& context) {
  const client::MatchState& match = *context.app.session.match;
  offer.has_no_rematch = !match.offers(client::Action::SitDown);
  if (match.summary.arena != 0) return;
  if (!match.offers(client::Action::SitDown) && match.offers(client::Action::JoinQueue)) {
    offer.has_no_rematch = false;
    offer.rematch_label = tr("I'm next");
    offer.rematch = joins_the_queue(context);
    return;
  }
  if (match.our_queue_entry() != nullptr) {
    offer.has_no_rematch = true;
    offer.rematch_label = tr("You are in the queue");
    return;
  }
  const BySeat<std::string> names = shown_names(match.summary);
  const BySeat<bool> left{match.summary.players.first->left, match.summary.players.second->left};
  if (!left.first && !left.second) {
    offer.rematch_label = tr("They may play again");
    return;
  }
  offer.note = left.first && left.second
                   ? tr("Both players have left")
                   : tr("{0} has left", left.first ? names.first : names.second);
  if (offer.has_no_rematch) return;
  offer.rematch_label = tr("Take a seat");
  offer.rematch = context.gives(v1::SitDown{});
}

void offer_in_arena(ResultOffer& offer, const Context& context, Time now) {
  offer.has_no_rematch = true;
  if (!context.app.is_in_arena()) return;
  offer.note = arena_note(*context.app.session.arena, now);
  offer.rematch_label = tr("The next match follows");
  offer.leave_label = tr("Leave the arena");
  offer.leave = context.app.is_pupil() ? Action() : context.gives(command::LeaveArena{});
}

void offer_new_opponent(ResultOffer& offer, const Context& context) {
  const client::MatchState& next = *context.app.next_match;
  if (!next.summary.has_free_seat()) {
    offer.note =
        tr("{0} has taken the free seat", shown_names(next.summary)[other(*next.view.seat)]);
  }
  offer.rematch_label = tr("Next match");
  offer.rematch = context.gives(command::ShowNextMatch{});
}

void offer_rematch(ResultOffer& offer, const Context& context, bool chose_game) {
  const client::MatchState& match = *context.app.session.match;
  const client::Player& us = *match.summary.players[*match.view.seat];
  const client::Player& them = *context.app.opponent();
  offer.rematch_label = them.left    ? tr("Your opponent left")
                        : us.ready   ? tr("Waiting...")
                        : them.ready ? tr("Accept the rematch")
                                     : tr("Rematch");
  if (match.seat_change) offer.rematch_label = us.ready ? tr("Waiting...") : tr("Next game");
  if (match.offers(client::Action::Ready)) {
    // This holds for whoever is to give up the seat too, since the queue may still empty.
    offer.rematch = match.summary.next_game && !chose_game
                        ? context.opens(screen::NextGame{})
                        : context.gives(client::command::Ready{});
  }
}

}  // namespace

ResultOffer offer_after_our_match(const Context& context, bool chose_game, bool is_open, Time now) {
  const client::MatchState& match = *context.app.session.match;
  ResultOffer offer{.is_open = is_open, .leave = context.gives(command::LeaveMatch{})};
  if (const std::optional<client::GameTerms>& next = match.summary.next_game) {
    offer.note = tr("Next game: {0}", rules_in_brief(*next));
  }
  if (const std::string next = who_plays_next(match, now); !next.empty()) {
    offer.note = next + (offer.note.empty() ? "" : " · ") + offer.note;
  }
  offer.scores = shown_scores(match);
  if (match.offers(client::Action::ChangeGame) && !context.app.next_match) {
    offer.change_game = context.opens(screen::NewMatch{.replaces_ours = true});
  }
  if (!match.view.seat) {
    offer_to_spectator(offer, context);
  } else if (match.summary.arena != 0) {
    offer_in_arena(offer, context, now);
  } else if (context.app.next_match) {
    offer_new_opponent(offer, context);
  } else {
    offer_rematch(offer, context, chose_game);
  }
  return offer;
}

}  // namespace catfish::gui
