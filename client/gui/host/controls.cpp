#include <utility>

#include "client/gui/host/navigation.hpp"

namespace catfish::gui {
namespace {

/// A server forgets the password that it was started with, but keeps one that a control has set.
void keep_password(NavigationState& state) {
  if (!state.app.host_password.empty()) {
    state.send(client::request::set_password(state.app.host_password));
  } else if (state.app.session.server.status.has_password && !state.app.is_big_screen()) {
    state.emit(effect::Toast{
        tr("Your server still has its password. You can change it in the host's controls.")});
  }
}

}  // namespace

void report_host_changes(NavigationState& state) {
  const client::State& session = state.app.session;
  if (session.status != client::Status::Online) return;
  const client::ServerStatus& status = session.server.status;
  const client::ServerStatus before = std::exchange(state.known_status, status);
  if (state.app.is_hosting() && status.we_are_host && !before.we_are_host) keep_password(state);
  if (state.app.is_big_screen()) return;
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
  if (control.has_close_class()) on(state, command::StopBigScreen{});
  if (!control.has_password()) return;
  // If the server could not save it, its next start must be given it again.
  state.app.host_password = state.app.session.server.saving ? "" : control.password();
}

}  // namespace catfish::gui
