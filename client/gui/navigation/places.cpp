#include "client/gui/navigation/handlers.hpp"

namespace catfish::gui {

ScreenId next_place(const AppState& app, const ScreenId& current) {
  if (!app.server) return screen::Home{};
  const client::State& session = app.session;
  if (session.match) {
    if (session.match->summary.phase == client::Phase::Waiting) return screen::Waiting{};
    return screen::Table{};
  }
  // The lobby stays up while its connection is down, under the dialog that says so.
  if (std::holds_alternative<screen::Lobby>(current)) return current;
  // Until the lobby's first page arrives, the server may still seat us in the match that we asked
  // for. A projector asks for no page, and a private server has no lobby worth showing.
  const bool has_lobby = session.status == client::Status::Online &&
                         (session.lobby || app.is_projector()) && !app.is_alone_with_the_cat();
  if (has_lobby) return screen::Lobby{};
  return screen::Home{};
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
