// The server keeps the class and its step, so a window that starts again only has to connect.

#include <utility>

#include "client/gui/connect/navigation.hpp"
#include "client/gui/host/navigation.hpp"

namespace catfish::gui {
namespace {

constexpr std::uint32_t kUsualClassSeconds = 600;

}  // namespace

void on(NavigationState& state, command::RunClass /*run*/) {
  if (!state.app.server) {
    enter_server(state, {.kind = ServerKind::Hosted, .starting = true, .big_screen = true}, {});
  } else if (state.big_screen) {
    state.emit(effect::CloseAllScreens{});
  } else {
    on(state, command::StartBigScreen{});
  }
  state.plan.opens_class = true;
  update_class(state);
}

void update_class(NavigationState& state) {
  const AppState& app = state.app;
  const client::State& session = app.session;
  // Each of these comes after the server has said whether a class is open, and whether we have a
  // seat.
  const bool is_settled = session.board || session.lobby || session.match;
  if (session.status != client::Status::Online || !is_settled) return;
  const bool is_open = session.class_state.has_value();
  if (std::exchange(state.plan.opens_class, false) && !is_open) {
    state.send(client::request::gather_class(info_of(GameKind::Quick).rules, kUsualClassSeconds));
  }
  // Guests get only the class's screens, so a host who waited in a match would wait in vain.
  const bool is_new = !std::exchange(state.had_class, is_open) && is_open;
  if (is_new && app.is_hosting() && !app.is_big_screen() && !app.is_mid_match()) {
    on(state, command::StartBigScreen{});
  }
}

}  // namespace catfish::gui
