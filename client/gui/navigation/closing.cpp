#include "client/gui/navigation/handlers.hpp"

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

/// How many seats we and our cat have on the hosted server, in a match that is not over.
std::size_t our_own_players(const NavigationState& state) {
  const std::optional<client::MatchState>& match = state.app.session.match;
  if (!state.app.is_hosting() || !match || !match->view.seat || match->ending) return 0;
  return state.cat.connected ? 2 : 1;
}

void stop_counting(NavigationState& state) {
  state.count_ends_at = kNever;
  state.emit(effect::Disconnect{Role::PlayerCount});
}

void finish_count(NavigationState& state, bool others_are_playing) {
  if (!others_are_playing) return on(state, command::Close{});
  stop_counting(state);
  state.emit(effect::OpenOnTop{screen::ConfirmClose{}});
}

}  // namespace

void on(NavigationState& state, command::RequestClose /*request*/) {
  if (!state.hosted_address) return on(state, command::Close{});
  if (state.count_ends_at != kNever) return;
  state.count_ends_at = state.now + kLongestCount;
  state.emit(effect::Connect{.role = Role::PlayerCount,
                             .address = *state.hosted_address,
                             .name = "host",
                             .password = state.app.host_password,
                             .first_requests = {client::command::List{}}});
}

void on_player_count_update(NavigationState& state, const event::SessionUpdated& update) {
  if (update.state.error) {
    // Without the password we can't count, so we assume that somebody is there.
    return finish_count(state, update.state.error->code == client::ErrorCode::ServerPassword);
  }
  for (const client::Event& news : update.events) {
    if (const auto* listed = std::get_if<client::event::Listed>(&news)) {
      return finish_count(state, connected_players(listed->page.matches) > our_own_players(state));
    }
  }
}

void on(NavigationState& state, event::DeadlineReached /*deadline*/) {
  // A server that is too busy to answer probably has players.
  if (state.now >= state.count_ends_at) finish_count(state, true);
}

void on(NavigationState& state, command::Close /*close*/) {
  // A seat in a running match is kept for later. Any other place in a match is given up.
  const std::optional<client::MatchState>& match = state.app.session.match;
  const bool keeps_seat =
      match && match->view.seat && match->summary.phase == client::Phase::Playing;
  if (match && !keeps_seat) {
    state.emit(effect::Send{Role::Player, client::command::Leave{}});
  }
  stop_counting(state);
  hang_up(state);
  state.closed = true;
}

}  // namespace catfish::gui
