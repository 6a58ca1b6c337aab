#include "client/gui/app/handlers.hpp"

namespace catfish::gui {
namespace {

ScreenId screen_outside_a_match(const AppState& app, const ScreenId& current) {
  const client::State& session = app.session;
  if (session.error && session.error->code == client::ErrorCode::ClassOver) return screen::Home{};
  // Until the lobby's first page arrives, the server may still seat us in the match that we asked
  // for.
  const bool has_lobby = session.status == client::Status::Online && session.lobby;
  if (app.is_pupil() && (has_lobby || !std::holds_alternative<screen::Home>(current))) {
    if (session.class_state->phase <= client::ClassPhase::Countdown) return screen::Class{};
    return screen::Arena{};
  }
  if (app.at_arena) return screen::Arena{};
  // The lobby stays up while its connection is down, under the dialog that says so.
  if (client::is_any_of<screen::Lobby, screen::Arena, screen::Class>(current)) {
    return screen::Lobby{};
  }
  // A private server has no lobby worth showing.
  if (has_lobby && !app.is_on_private_server()) return screen::Lobby{};
  return screen::Home{};
}

}  // namespace

ScreenId next_main_screen(const AppState& app, const ScreenId& current) {
  if (!app.server) return screen::Home{};
  const client::State& session = app.session;
  if (app.is_big_screen()) {
    const bool is_up = std::holds_alternative<screen::BigScreen>(current);
    if (is_up || session.status == client::Status::Online) return screen::BigScreen{};
    return screen::Home{};
  }
  if (session.match) {
    const client::Summary& summary = session.match->summary;
    if (summary.phase != client::Phase::Waiting) return screen::Table{};
    // The session gets ready by itself for a match of the arena, so there is nothing to choose.
    if (summary.arena != 0 && session.match->view.seat) return screen::Arena{};
    return screen::Waiting{};
  }
  return screen_outside_a_match(app, current);
}

void on(NavigationState& state, command::Open open) {
  if (const auto* game = std::get_if<screen::TwoPlayers>(&open.screen))
    state.settings.game = game->rules;
  state.emit(effect::OpenScreen{std::move(open.screen)});
}

void on(NavigationState& state, command::Back /*back*/) {
  state.emit(effect::CloseScreen{});
}

}  // namespace catfish::gui
