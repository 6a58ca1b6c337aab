#include "client/gui/app/screen_on.hpp"

namespace catfish::gui {

bool shows_live_play(const AppState& app) {
  const client::State& session = app.session;
  if (!app.server || session.status != client::Status::Online) return false;
  if (app.is_big_screen()) return true;
  if (session.arena && !session.arena->over && (app.at_arena || app.has_controls())) return true;
  return session.match && session.match->summary.phase == client::Phase::Playing &&
         !session.match->summary.paused;
}

}  // namespace catfish::gui
