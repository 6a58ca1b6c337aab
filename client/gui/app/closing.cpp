#include "client/gui/app/handlers.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kLongestCount{600};

std::size_t connected_players(const std::vector<client::Summary>& matches) {
  std::size_t count = 0;
  for (const client::Summary& match : matches) {
    for (const Seat seat : kSeats)
      count += match.players[seat] && match.players[seat]->connected ? 1U : 0U;
  }
  return count;
}

/// How many seats we and our computer player hold in an unfinished match on the hosted server.
std::size_t our_own_players(const NavigationState& state) {
  const std::optional<client::MatchState>& match = state.app.session.match;
  if (!state.app.is_hosting() || !match || !match->view.seat || match->ending) return 0;
  return state.app.plays_the_computer() ? 2 : 1;
}

void stop_counting(NavigationState& state) {
  state.count_ends_at = kNever;
  state.emit(effect::Disconnect{ConnectionRole::PlayerCount});
}

void finish_count(NavigationState& state, bool others_are_playing) {
  if (!others_are_playing) return on(state, command::Close{});
  stop_counting(state);
  state.emit(effect::OpenOnTop{screen::ConfirmClose{}});
}

}  // namespace

void on(NavigationState& state, command::RequestClose /*request*/) {
  if (state.app.closing != Closing::No) return on(state, command::Close{});
  if (state.app.is_mid_match()) {
    state.app.closing = Closing::Warned;
    return state.emit(effect::OpenOnTop{screen::CloseMidMatch{}});
  }
  if (state.app.is_hosting() && state.app.session.class_state) {
    return state.emit(effect::OpenOnTop{screen::ConfirmClose{}});
  }
  if (!state.hosted_address) return on(state, command::Close{});
  if (state.count_ends_at != kNever) return;
  state.count_ends_at = state.now + kLongestCount;
  state.emit(effect::Connect{.role = ConnectionRole::PlayerCount,
                             .address = *state.hosted_address,
                             .name = "host",
                             .first_requests = {v1::ListMatches{}},
                             .shows_host_key = true,
                             .hosted_folder = state.hosted_folder});
}

void on(NavigationState& state, command::PauseAndClose /*pause*/) {
  state.app.closing = Closing::PauseSent;
  state.send(client::request::pause(true));
}

void on(NavigationState& state, command::StayOpen /*stay*/) {
  if (state.app.awaits_a_pause()) state.send(client::request::pause(false));
  state.app.closing = Closing::No;
  state.emit(effect::CloseScreen{});
}

void close_if_the_pause_is_agreed(NavigationState& state) {
  AppState& app = state.app;
  if (!app.awaits_a_pause()) return;
  const bool was_lost =
      app.closing == Closing::PauseSent && app.session.status != client::Status::Online;
  if (was_lost || !app.is_mid_match()) {
    app.closing = Closing::Warned;
    return;
  }
  const client::MatchState& match = *app.session.match;
  if (match.summary.agreed_pause) return on(state, command::Close{});
  if (match.summary.players[*match.view.seat]->wants_pause) {
    app.closing = Closing::PauseOffered;
  } else if (app.closing == Closing::PauseOffered) {
    app.closing = Closing::PauseDeclined;
  }
}

void on_player_count_update(NavigationState& state, const event::SessionUpdated& update) {
  if (update.state.error) {
    // Without the password we can't count, so we assume that somebody is there.
    return finish_count(state, update.state.error->code == client::ErrorCode::ServerPassword);
  }
  for (const client::Event& event : update.events) {
    if (const auto* listed = std::get_if<client::event::Listed>(&event)) {
      return finish_count(state, connected_players(listed->page.matches) > our_own_players(state));
    }
  }
}

void end_player_count_if_overdue(NavigationState& state) {
  // A server that is too busy to answer probably has players.
  if (state.now >= state.count_ends_at) finish_count(state, true);
}

void on(NavigationState& state, command::Close /*close*/) {
  // A seat in a running match is kept for later. Any other place is given up, also one in the
  // queue, where the others would wait for us.
  if (state.app.session.match && !state.app.is_mid_match()) state.send(v1::Leave{});
  stop_counting(state);
  disconnect(state);
  state.closed = true;
}

}  // namespace catfish::gui
