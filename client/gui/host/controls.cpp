#include <utility>

#include "client/gui/host/navigation.hpp"

namespace catfish::gui {

void announce_host_changes(NavigationState& state) {
  const client::State& session = state.app.session;
  if (session.status != client::Status::Online || state.app.is_projector()) return;
  const client::ServerStatus& status = session.server.status;
  const client::ServerStatus before = std::exchange(state.known_status, status);
  if (status.we_are_muted != before.we_are_muted) {
    state.emit(effect::Toast{status.we_are_muted ? tr("The host has muted you.")
                                                 : tr("You are no longer muted.")});
  }
  if (status.our_name != before.our_name && !status.our_name.empty()) {
    state.emit(effect::Toast{
        tr("The host has renamed you. From your next match you are {0}.", status.our_name)});
  }
}

void on_control_done(NavigationState& state, const v1::HostCommand& control) {
  // The server starts with this password if the window has to start it again.
  if (control.has_password()) state.plan.password = state.app.host_password = control.password();
}

}  // namespace catfish::gui
