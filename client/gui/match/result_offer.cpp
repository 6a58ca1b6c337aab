#include "client/gui/match/result_offer.hpp"

#include "client/gui/base/translate.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {

ResultOffer offer_after_our_match(const Context& context, bool is_open) {
  const client::MatchState& match = *context.app.session.match;
  const client::Summary& summary = match.summary;
  ResultOffer offer{.is_open = is_open,
                    .leave = context.gives(command::LeaveMatch{}),
                    .has_no_rematch = !match.view.seat || summary.arena != 0};
  if (const std::optional<client::GameTerms>& next = summary.next_game) {
    offer.next_game = rules_in_brief(next->rules, next->preset, next->turn_seconds);
  }
  if (!match.view.seat) {
    if (summary.arena == 0) offer.rematch_label = tr("A rematch follows here");
    return offer;
  }
  if (summary.arena != 0) {
    const std::optional<client::ArenaState>& arena = context.app.session.arena;
    if (!arena || !arena->has_us_in()) return offer;
    offer.rematch_label = tr("The next match follows");
    offer.leave_label = tr("Leave the arena");
    offer.leave = context.gives(command::LeaveArena{});
    return offer;
  }
  const client::Player& us = *summary.players[*match.view.seat];
  const client::Player& them = *summary.players[other(*match.view.seat)];
  offer.rematch_label = them.left    ? tr("Your opponent left")
                        : us.ready   ? tr("Waiting...")
                        : them.ready ? tr("Accept the rematch")
                                     : tr("Rematch");
  if (match.offers(client::Action::Ready)) offer.rematch = context.gives(client::command::Ready{});
  if (match.offers(client::Action::ChangeGame)) {
    offer.change_game = context.opens(screen::NewMatch{.replaces_ours = true});
  }
  return offer;
}

}  // namespace catfish::gui
