#include "client/gui/navigation/handlers.hpp"

namespace catfish::gui {

std::string launch_password_for(NavigationState& state, const net::Address& address) {
  if (!state.launch_password_is_for) state.launch_password_is_for = address;
  return state.launch_password_is_for == address ? state.launch.password : "";
}

void forget_what_the_old_key_had(NavigationState& state) {
  state.plan.password.clear();
  state.plan.resume.reset();
  // The cat has pinned the old key, so it could never come back.
  state.emit(effect::Disconnect{Role::Cat});
  state.app.our_cat.reset();
  state.cat = {};
}

}  // namespace catfish::gui
