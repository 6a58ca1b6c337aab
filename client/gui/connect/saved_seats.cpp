// Choosing the saved seat to resume when connecting, and giving one up.

#include <algorithm>
#include <utility>

#include "client/gui/connect/navigation.hpp"

namespace catfish::gui {
namespace {

bool has_our_name(const NavigationState& state, const client::SavedSeat& seat) {
  // The two names differ if the settings hold a blank name. A saved seat may have that name too.
  return seat.name == player_name(state.settings) || seat.name == state.settings.name;
}

/// Whether we would take it, if it proved to be on this server.
bool may_be_wanted(const NavigationState& state, const client::SavedSeat& seat) {
  return !seat.on_private_server && has_our_name(state, seat) &&
         seat.match_id >= state.plan.oldest_seat_wanted;
}

bool is_wanted(const NavigationState& state, const client::SavedSeat& seat) {
  const ConnectionPlan& plan = state.plan;
  if (plan.seat_wanted == SeatWanted::Hosted) return seat.hosted;
  if (plan.seat_wanted == SeatWanted::Private) {
    return !plan.seats_folder.empty() && seat.file.starts_with(plan.seats_folder);
  }
  const bool is_there = plan.server_id.empty() ? seat.address == state.app.server->address
                                               : seat.server_id == plan.server_id;
  return is_there && may_be_wanted(state, seat);
}

template <typename Condition>
std::optional<client::SavedSeat> newest_seat(const NavigationState& state, Condition holds) {
  const auto found = std::ranges::find_if(state.app.seats, holds);
  return found == state.app.seats.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<client::SavedSeat> hosted_seat(const NavigationState& state) {
  return newest_seat(state,
                     [&](const auto& one) { return one.hosted && has_our_name(state, one); });
}

void choose_saved_seat(NavigationState& state) {
  ConnectionPlan& plan = state.plan;
  plan.resume = newest_seat(state, [&](const auto& one) { return is_wanted(state, one); });
  plan.awaits_key = !plan.resume && plan.seat_wanted == SeatWanted::AtThisServer &&
                    newest_seat(state, [&](const auto& one) { return may_be_wanted(state, one); });
  plan.seat_wanted = SeatWanted::None;
  start_server_or_connect(state);
}

bool resume_seat_with_key(NavigationState& state, const std::string& fingerprint) {
  if (fingerprint.empty()) return false;
  ConnectionPlan& plan = state.plan;
  plan.awaits_key = false;
  plan.resume = newest_seat(state, [&](const client::SavedSeat& one) {
    return one.fingerprint == fingerprint && may_be_wanted(state, one);
  });
  if (plan.resume) {
    connect_player(state);
    return true;
  }
  for (const client::Command& request : plan.first_requests) state.send(request);
  state.send(client::request::follow_lobby());
  return false;
}

void on(NavigationState& state, const command::ForgetSeat& forget) {
  if (!forget.seat.on_private_server) return return_to_seat(state, forget.seat, true);
  state.emit(effect::ForgetSeat{forget.seat});
  state.emit(effect::ListSeats{});
}

void on_update_while_forgetting_seat(NavigationState& state, client::State session) {
  // The server sends the lobby only once we are in no match. If it refuses us, we hold no seat.
  const bool is_refused =
      session.error && (client::is_turned_away(session.error->code) ||
                        session.error->code == client::ErrorCode::ServerPassword);
  const bool is_done = session.lobby || is_refused;
  session.match.reset();
  state.app.session = std::move(session);
  if (is_done) on(state, command::LeaveServer{});
}

}  // namespace catfish::gui
