#include <utility>

#include "client/gui/app/handlers.hpp"

namespace catfish::gui {
namespace {

void report_error(NavigationState& state, const client::event::ErrorReported& reported) {
  using enum client::ErrorCode;
  const client::ErrorCode code = reported.error.code;
  if (code == CouldNotSave) return on(state, event::SaveFailed{reported.error.cause});
  // The big screen shows no errors but the host's: nobody is there to close a dialog, and its agent
  // asks again after each refusal.
  const bool was_the_hosts =
      reported.request &&
      client::is_any_of<v1::HostCommand, v1::ListArenas, v1::FetchArena>(*reported.request);
  if (state.app.is_big_screen() && !was_the_hosts) return;
  if (code == MatchFull && reported.request && watch_full_match(state, *reported.request)) return;
  if (code == MatchGone && state.app.is_on_private_server()) {
    state.emit(effect::Toast{tr("The saved game could not be opened, so this is a new one.")});
  } else if (code == MatchPassword && reported.request) {
    state.emit(effect::OpenScreen{screen::MatchPassword{*reported.request}});
  } else if (code == MatchGone) {
    state.app.closing = Closing::No;  // This dialog takes the place of that one.
    // The lobby arrives a round trip later, and that change of screen must not close the dialog.
    state.emit(effect::OpenOnTop{screen::MatchGone{}});
  } else if (code == DealWithheld || code == BadOffer) {
    state.emit(effect::OpenScreen{screen::DealFailed{reported.error}});
  } else {
    state.emit(effect::Toast{reported.error});
  }
}

void explain_leaving(NavigationState& state, client::event::Left::Cause cause) {
  using enum client::event::Left::Cause;
  if (cause == SeatFreed)
    state.emit(effect::Toast{tr("You weren't ready, so your seat was freed.")});
  if (cause != ClosedByHost || state.app.is_big_screen()) return;
  // A dialog would stand in the way of the arena's next match, or of the host's next control.
  if (state.app.at_arena || state.app.is_pupil() || state.app.has_controls()) {
    state.emit(effect::Toast{tr("The host has closed this match. It has no result.")});
  } else {
    state.app.closing = Closing::No;  // This dialog takes the place of that one.
    state.emit(effect::OpenOnTop{screen::MatchClosed{}});
  }
}

void on_deal(NavigationState& state, const client::MatchState& match) {
  // A deal between others must not shut the host's panel.
  if (match.view.seat || !state.app.has_controls()) state.emit(effect::CloseAllScreens{});
  if (!match.view.seat || match.summary.preset || match.summary.arena != 0) return;
  Rules& last = state.app.is_on_private_server() ? state.settings.cat_game : state.settings.game;
  last = match.summary.rules;
}

/// Auto-play was switched on for one game and one opponent, and must not play another unasked.
void stop_auto_play_after_a_change(NavigationState& state) {
  AppState& app = state.app;
  if (!app.is_mid_match()) return;
  const GameAndOpponent playing{app.session.match->summary.game(),
                                client::tagged(app.opponent()->name, app.opponent()->tag)};
  if (std::exchange(state.last_played, playing).value_or(playing) != playing) app.auto_play = false;
}

void apply_update(NavigationState& state, client::ResultHold::Shown update) {
  state.app.session = std::move(update.state);
  const client::MatchState* next = state.result_hold.next_match();
  state.app.next_match = next != nullptr ? std::optional(*next) : std::nullopt;
  // The session has sent them, so connecting again must not repeat them.
  if (state.app.session.status == client::Status::Online) state.plan.first_requests.clear();
  state.emit(effect::TellScreens{update.events});
  for (const client::Event& event : update.events) {
    if (const auto* dealt = std::get_if<client::event::Dealt>(&event)) on_deal(state, dealt->match);
    if (const auto* fetched = std::get_if<client::event::RecordFetched>(&event)) {
      state.emit(effect::OpenScreen{replay_for(player_name(state.settings), fetched->record)});
    }
    if (const auto* left = std::get_if<client::event::Left>(&event))
      explain_leaving(state, left->cause);
    if (const auto* reported = std::get_if<client::event::ErrorReported>(&event)) {
      report_error(state, *reported);
    }
    if (const auto* news = std::get_if<client::event::QueueNews>(&event))
      on_queue_news(state, *news);
    if (const auto* done = std::get_if<client::event::ControlDone>(&event))
      on_control_done(state, done->control);
    if (const auto* page = std::get_if<client::event::ArenaFetched>(&event))
      on_arena_fetched(state, *page);
  }
  report_host_changes(state);
  send_claim_if_due(state);
  stop_auto_play_after_a_change(state);
  update_arena_screen(state);
  update_class(state);
  forget_pupil_if_class_is_over(state);
  close_big_screen_once_in_lobby(state);
  seat_computer_player(state);
  close_if_the_pause_is_agreed(state);
}

void on_player_update(NavigationState& state, event::SessionUpdated update) {
  if (!state.app.server) return;
  state.app.server->address = std::move(update.address);
  state.app.server->ip = std::move(update.ip);
  if (state.app.server->gives_up_seat)
    return on_update_while_forgetting_seat(state, std::move(update.state));
  if (state.plan.awaits_key && resume_seat_with_key(state, update.state.server.fingerprint)) return;
  if (take_own_name_back(state, update.state)) return;
  if (state.big_screen) state.big_screen->session = update.state;
  run_big_screen_agent(state, update.events);
  apply_update(
      state, state.result_hold.pass(std::move(update.state), std::move(update.events), state.now));
}

}  // namespace

void on(NavigationState& state, client::Command request) {
  if (!state.app.server) return;
  // If our own server has died, connecting again is of no use until it has been started again.
  if (std::holds_alternative<client::command::Retry>(request) &&
      state.app.server->kind != ServerKind::Remote) {
    return restart_own_server(state);
  }
  if (std::holds_alternative<client::command::AcceptKey>(request)) forget_credentials(state);
  // A result that is held would not show our new place.
  if (std::holds_alternative<v1::JoinQueue>(request)) state.result_hold.release();
  state.send(std::move(request));
}

void on(NavigationState& state, command::LeaveMatch leave) {
  const std::optional<client::MatchState>& match = state.app.session.match;
  if (!leave.is_confirmed && match && match->our_queue_entry() != nullptr) {
    return state.emit(effect::OpenOnTop{screen::ConfirmLeaveQueue{}});
  }
  leave_match(state);
  if (state.app.is_on_private_server()) on(state, command::LeaveServer{});
}

void on(NavigationState& state, command::ShowNextMatch /*show*/) {
  state.result_hold.release();
}

void on(NavigationState& state, event::SessionUpdated update) {
  switch (update.role) {
    case ConnectionRole::Player: return on_player_update(state, std::move(update));
    case ConnectionRole::PlayerCount: return on_player_count_update(state, update);
  }
}

void apply_held_update(NavigationState& state) {
  if (auto shown = state.result_hold.tick(state.now)) apply_update(state, std::move(*shown));
}

}  // namespace catfish::gui
