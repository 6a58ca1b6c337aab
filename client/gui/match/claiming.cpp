// Getting a seat back on a computer that does not have its token.

#include <algorithm>
#include <utility>

#include "client/gui/connect/navigation.hpp"
#include "client/gui/match/navigation.hpp"

namespace catfish::gui {

void on(NavigationState& state, const command::ClaimSeat& claim) {
  const client::State& session = state.app.session;
  if (!session.match) return;
  const MatchId id = session.match->summary.id;
  const auto saved = std::ranges::find_if(state.app.seats, [&](const client::SavedSeat& seat) {
    return seat.server_id == session.server.id && seat.match_id == id && seat.name == claim.name;
  });
  ConnectionPlan& plan = state.plan;
  const bool has_that_name =
      claim.name == (plan.claimed_name.empty() ? player_name(state.settings) : plan.claimed_name);
  plan.match_to_claim = id;
  if (saved == state.app.seats.end() && has_that_name) return send_claim_if_due(state);
  plan.resume = saved == state.app.seats.end() ? std::nullopt : std::optional(*saved);
  plan.claimed_name = claim.name;
  plan.first_requests = {client::request::watch(id)};
  connect_player(state);
}

void send_claim_if_due(NavigationState& state) {
  const client::State& session = state.app.session;
  if (!session.match) return;
  const bool is_due = std::exchange(state.plan.match_to_claim, 0) == session.match->summary.id;
  if (is_due && !session.match->view.seat) {
    state.send(client::request::with(&v1::ClaimSeat::set_on, true));
  }
}

bool take_own_name_back(NavigationState& state, const client::State& next) {
  const std::optional<client::MatchState>& match = state.app.session.match;
  const bool stops_watching = match && !match->view.seat && !next.match;
  if (!stops_watching || state.plan.claimed_name.empty() || next.error) return false;
  state.plan.claimed_name.clear();
  connect_player(state);
  return true;
}

}  // namespace catfish::gui
