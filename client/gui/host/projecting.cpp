// The big screen uses the player's own connection. A new one would be a newcomer at a locked door.

#include <utility>

#include "client/gui/arena/navigation.hpp"
#include "client/gui/host/navigation.hpp"

namespace catfish::gui {

void on(NavigationState& state, command::StartProjector /*start*/) {
  if (!state.app.server) return;
  if (state.app.at_arena) {
    on(state, command::LeaveArena{});
  } else if (state.app.session.match) {
    leave_match(state);
  }
  state.emit(effect::CloseAllScreens{});
  state.plan.resume.reset();
  state.app.server->projector = true;
  // The agent's first decision is only to follow the board, whatever state the session is in. So we
  // run it a second time, with the session, to let it pick a match.
  state.projecting.emplace();
  run_the_projector(state, {});
  state.projecting->session = state.app.session;
  run_the_projector(state, {});
}

void on(NavigationState& state, command::StopProjector /*stop*/) {
  if (!state.projecting) return;
  state.projecting.reset();
  state.send(client::request::with(&v1::FollowBoard::set_on, false));
  leave_match(state);
  state.send(client::request::follow_lobby());
  end_projecting_once_in_the_lobby(state);
}

void run_the_projector(NavigationState& state, std::span<const client::Event> events) {
  if (!state.projecting) return;
  auto& [agent, session] = *state.projecting;
  for (client::Command& request : agent.decide(session, events, state.now)) {
    state.send(std::move(request));
  }
}

void end_projecting_once_in_the_lobby(NavigationState& state) {
  const client::State& session = state.app.session;
  if (!state.projecting && !session.match && session.lobby) state.app.server->projector = false;
}

}  // namespace catfish::gui
