#include "client/gui/match/navigation.hpp"
#include "client/gui/model/levels.hpp"

namespace catfish::gui {

namespace {

void call(NavigationState& state) {
  const Level level = state.settings.opponent;
  state.send(client::request::call_cat(level, name_of(level)));
}

}  // namespace

void on(NavigationState& state, command::CallComputerPlayer command) {
  state.settings.opponent = command.level;
  state.app.is_on_private_server() ? seat_the_chosen_level(state) : call(state);
}

void seat_the_chosen_level(NavigationState& state) {
  const AppState& app = state.app;
  const std::optional<client::MatchState>& match = app.session.match;

  if (!match || app.session.status != client::Status::Online || !app.is_on_private_server()) {
    state.called_level.reset();
    return;
  }
  const client::Player* opponent = app.opponent();
  if (opponent != nullptr && opponent->level == state.called_level) state.called_level.reset();
  if (state.called_level || !match->offers(client::Action::StandUp)) return;
  if (opponent != nullptr) {
    if (opponent->level == state.settings.opponent) return;
    // A computer player leaves its seat only when its caller does.
    state.send(v1::StandUp{});
    state.send(v1::SitDown{});
  }
  state.called_level = state.settings.opponent;
  call(state);
}

}  // namespace catfish::gui
