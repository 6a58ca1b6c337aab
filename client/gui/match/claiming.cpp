// Getting a seat back on a computer that does not have its token.

#include <algorithm>
#include <utility>

#include "client/gui/connect/invitation.hpp"
#include "client/gui/connect/navigation.hpp"
#include "client/gui/match/navigation.hpp"

namespace catfish::gui {
namespace {

/// The code of a match whose player is away asks for a seat. That leads to watching the match,
/// where the seat can be claimed.
void watch_if_a_player_is_away(NavigationState& state, const client::LobbyPage& lobby) {
  const v1::JoinMatch join = *std::exchange(state.refused_join, std::nullopt);
  const auto match = std::ranges::find(lobby.matches, join.match_id(), &client::Summary::id);
  const bool is_listed = match != lobby.matches.end();
  if (is_listed ? seats_to_claim(*match).empty() : !lobby.more) {
    return state.emit(effect::Toast{client::Error{client::ErrorCode::MatchFull}});
  }
  state.send(client::request::watch(join.match_id(), join.password()));
}

}  // namespace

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
  if (saved == state.app.seats.end() && has_that_name) return go_on_with_claim(state);
  plan.resume = saved == state.app.seats.end() ? std::nullopt : std::optional(*saved);
  plan.claimed_name = claim.name;
  plan.first_requests = {client::request::watch(id)};
  connect_player(state);
}

bool note_refused_join(NavigationState& state, const client::Command& request) {
  const auto* with_ready = std::get_if<client::command::JoinAndReady>(&request);
  const auto* join =
      with_ready != nullptr ? &with_ready->request : std::get_if<v1::JoinMatch>(&request);
  if (join != nullptr) state.refused_join = *join;
  return join != nullptr;
}

void go_on_with_claim(NavigationState& state) {
  const client::State& session = state.app.session;
  if (state.refused_join && session.lobby) watch_if_a_player_is_away(state, *session.lobby);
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
