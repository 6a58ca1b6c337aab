// The big screen uses the player's own connection. A locked server would refuse a new one.

#include <utility>

#include "client/gui/arena/navigation.hpp"
#include "client/gui/connect/navigation.hpp"
#include "client/gui/host/navigation.hpp"

namespace catfish::gui {

void on(NavigationState& state, command::StartBigScreen /*start*/) {
  if (!state.app.server) return;
  if (state.app.at_arena) {
    on(state, command::LeaveArena{});
  } else if (state.app.session.match) {
    leave_match(state);
  }
  state.emit(effect::CloseAllScreens{});
  state.plan.resume.reset();
  state.app.server->big_screen = true;
  // The agent's first decision is always to follow the board. We run it a second time, with the
  // session, so that it picks a match.
  state.big_screen.emplace();
  run_big_screen_agent(state, {});
  state.big_screen->session = state.app.session;
  run_big_screen_agent(state, {});
}

void on(NavigationState& state, command::StopBigScreen /*stop*/) {
  if (!state.big_screen) return;
  // A class has no lobby. The server would take us for a pupil, and enter us.
  if (state.app.session.class_state && !state.app.has_controls())
    return on(state, command::LeaveServer{});
  state.big_screen.reset();
  state.send(client::request::with(&v1::FollowBoard::set_on, false));
  leave_match(state);
  state.send(client::request::follow_lobby());
  close_big_screen_once_in_lobby(state);
}

void run_big_screen_agent(NavigationState& state, std::span<const client::Event> events) {
  if (!state.big_screen) return;
  auto& [agent, session] = *state.big_screen;
  for (client::Command& request : agent.decide(session, events, state.now)) {
    state.send(std::move(request));
  }
}

void close_big_screen_once_in_lobby(NavigationState& state) {
  const client::State& session = state.app.session;
  if (!state.big_screen && !session.match && session.lobby) state.app.server->big_screen = false;
}

}  // namespace catfish::gui
