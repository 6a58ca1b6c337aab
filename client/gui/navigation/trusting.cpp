#include <utility>

#include "client/gui/navigation/handlers.hpp"

namespace catfish::gui {

std::string launch_password_for(NavigationState& state, const net::Address& address) {
  if (!state.launch_password_is_for) state.launch_password_is_for = address;
  return state.launch_password_is_for == address ? state.launch.password : "";
}

void forget_what_the_old_key_had(NavigationState& state) {
  state.plan.password.clear();
  state.plan.match_password.clear();
  state.plan.resume.reset();
  // The cat holds to the old key, so it could never come back.
  state.emit(effect::Disconnect{Role::Cat});
  state.app.our_cat.reset();
  state.cat = {};
}

void tell_of_a_plain_link(NavigationState& state) {
  const client::State& session = state.app.session;
  if (session.status != client::Status::Online || state.app.is_alone_with_the_cat()) return;
  const bool is_plain = !session.link.encrypted;
  if (std::exchange(state.said_link_is_plain, is_plain) || !is_plain) return;
  state.emit(
      effect::Toast{tr("This link is not encrypted. Others on this network could read it.")});
}

}  // namespace catfish::gui
