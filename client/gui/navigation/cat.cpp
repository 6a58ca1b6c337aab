#include "client/gui/navigation/handlers.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kCatsPauseBeforeAMove{850};

}  // namespace

void on(NavigationState& state, command::CallTheCat /*call*/) {
  if (!state.app.session.match) return;
  const MatchId match = state.app.session.match->summary.id;
  if (state.cat.connected && state.cat.called_to == match) return;
  if (state.cat.connected) state.emit(effect::Send{Role::Cat, client::command::Leave{}});
  // A window that resumed its seat knows no password. Release 1.0 gives no invitation.
  const std::string& invitation = state.app.session.match->invitation;
  const bool is_invited = !invitation.empty();
  state.cat = {.called_to = match, .connected = true};
  state.emit(effect::Connect{
      .role = Role::Cat,
      .address = state.app.server->address,
      .name = tr("The cat"),
      .password = is_invited ? invitation : state.plan.password,
      .bot = client::BotPlan{.match_id = match,
                             .password = is_invited ? invitation : state.plan.match_password,
                             .delay = kCatsPauseBeforeAMove,
                             .companion = true}});
}

void on_cat_update(NavigationState& state, const event::SessionUpdated& update) {
  if (!update.agent_finished) return;
  std::optional<client::Error> error = update.state.error;
  for (const client::Event& news : update.events) {
    if (const auto* reported = std::get_if<client::event::ErrorReported>(&news))
      error = reported->error;
  }
  if (error) state.emit(effect::Toast{*error});
  state.cat.connected = false;
  state.emit(effect::Disconnect{Role::Cat});
}

void call_the_cat_if_alone(NavigationState& state) {
  const std::optional<client::MatchState>& match = state.app.session.match;
  if (state.app.is_alone_with_the_cat() && match &&
      match->summary.phase == client::Phase::Waiting && match->summary.id != state.cat.called_to) {
    on(state, command::CallTheCat{});
  }
}

}  // namespace catfish::gui
