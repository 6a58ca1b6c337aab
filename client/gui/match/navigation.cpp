#include "client/gui/match/navigation.hpp"
#include "client/gui/match/queue_parts.hpp"
#include "client/gui/model/levels.hpp"

namespace catfish::gui {

namespace {

bool has_levels(const AppState& app) {
  return app.session.match && most_choices(app.session.match->summary.rules) > 1;
}

/// In a game of luck all levels play alike, so it is always the cat.
Level chosen_level(const NavigationState& state) {
  return has_levels(state.app) ? state.settings.opponent : Level::Cat;
}

void call(NavigationState& state) {
  const Level level = chosen_level(state);
  state.send(client::request::call_cat(level, name_of(level)));
}

}  // namespace

void on(NavigationState& state, command::CallComputerPlayer command) {
  if (has_levels(state.app)) state.settings.opponent = command.level;
  state.app.is_on_private_server() ? seat_computer_player(state) : call(state);
}

void seat_computer_player(NavigationState& state) {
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
    if (opponent->level == chosen_level(state)) return;
    // A computer player leaves its seat only when its caller does.
    state.send(v1::StandUp{});
    state.send(v1::SitDown{});
  }
  state.called_level = chosen_level(state);
  call(state);
}

bool watch_full_match(NavigationState& state, const client::Command& request) {
  const auto* with_ready = std::get_if<client::command::JoinAndReady>(&request);
  const auto* join =
      with_ready != nullptr ? &with_ready->request : std::get_if<v1::JoinMatch>(&request);
  if (join != nullptr) state.send(client::request::watch(join->match_id(), join->password()));
  return join != nullptr;
}

void on_queue_news(NavigationState& state, const client::event::QueueNews& news) {
  if (news.kind == client::event::QueueNews::Kind::OurTurn) {
    return state.emit(effect::CloseAllScreens{});
  }
  state.emit(effect::Toast{sentence_for(news.kind)});
  // We lost our place while the link was down, and can ask for another there.
  if (!state.app.session.match) state.send(client::request::watch(news.match_id));
}

}  // namespace catfish::gui
