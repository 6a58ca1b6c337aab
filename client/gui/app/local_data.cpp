#include <algorithm>
#include <utility>

#include "client/gui/app/handlers.hpp"

namespace catfish::gui {

void on(NavigationState& state, command::ListRecords /*list*/) {
  state.app.records.reset();
  state.emit(effect::LoadRecords{});
}

void on(NavigationState& state, command::SetAutoPlay set) {
  state.app.auto_play = set.on;
}

void on(NavigationState& state, command::SetInBackground set) {
  state.app.in_background = set.on;
}

void on(NavigationState& state, command::SetHostPassword set) {
  state.app.host_password = std::move(set.password);
}

void on(NavigationState& state, command::ShareNextAddress /*share*/) {
  std::vector<net::Address>& all = state.app.addresses_to_share;
  if (!all.empty()) std::ranges::rotate(all, all.begin() + 1);
}

void on(NavigationState& state, event::SeatsListed listed) {
  state.app.seats = std::move(listed.seats);
  if (state.plan.seat_wanted != SeatWanted::None) choose_saved_seat(state);
  if (std::exchange(state.awaits_first_seats, false)) open_first_screen(state);
}

void on(NavigationState& state, event::RecordsLoaded loaded) {
  state.app.records = std::move(loaded.records);
}

void on(NavigationState& state, event::SaveFailed failed) {
  if (failed.settings_fault) return state.emit(effect::Toast{*failed.settings_fault});
  // In a read-only home every seat, record and setting fails, and one message covers them all.
  if (client::is_read_only(failed.cause) && std::exchange(state.said_nothing_is_saved, true))
    return;
  state.emit(
      effect::Toast{client::Error{.code = client::ErrorCode::CouldNotSave, .cause = failed.cause}});
}

void on(NavigationState& state, event::ServersFound found) {
  state.app.found_servers = std::move(found.servers);
}

void on(NavigationState& state, event::AddressesListed listed) {
  state.app.addresses_to_share = std::move(listed.addresses);
}

}  // namespace catfish::gui
