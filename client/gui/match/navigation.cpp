#include "client/gui/match/navigation.hpp"
#include "client/gui/model/levels.hpp"

namespace catfish::gui {

namespace {

void call(NavigationState& state) {
  state.app.called_name = name_of(state.settings.opponent);
  state.send(client::request::call_cat(state.settings.opponent, state.app.called_name));
}

}  // namespace

void on(NavigationState& state, command::CallComputerPlayer command) {
  state.settings.opponent = command.level;
  state.app.is_on_private_server() ? seat_the_chosen_level(state) : call(state);
}

void seat_the_chosen_level(NavigationState& state) {
  AppState& app = state.app;
  const std::optional<client::MatchState>& match = app.session.match;
  if (!match) app.called_name.clear();
  if (!match || app.session.status != client::Status::Online || !app.is_on_private_server()) {
    state.is_calling = false;
    return;
  }
  const client::Player* opponent = app.opponent();
  if (opponent != nullptr && opponent->name == app.called_name) state.is_calling = false;
  if (state.is_calling || !match->offers(client::Action::StandUp)) return;
  if (opponent != nullptr) {
    if (opponent->name == name_of(state.settings.opponent)) return;
    // A computer player leaves its seat only when its caller does.
    state.send(v1::StandUp{});
    state.send(v1::SitDown{});
  }
  state.is_calling = true;
  call(state);
}

}  // namespace catfish::gui
