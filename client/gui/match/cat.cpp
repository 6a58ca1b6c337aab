#include <algorithm>
#include <utility>

#include "client/gui/match/navigation.hpp"
#include "client/gui/model/levels.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kCatsPauseBeforeAMove{850};

void connect_cat(NavigationState& state, Level level, std::optional<client::SavedSeat> resume) {
  const client::MatchState& match = *state.app.session.match;
  state.cat = {.called_to = match.summary.id};
  state.app.our_cat = level;
  state.emit(effect::Connect{.role = Role::Cat,
                             .address = state.app.server->address,
                             .name = name_of(level),
                             .coat = coat_of(level),
                             // The invitation passes for both passwords, which a window that
                             // resumed its seat doesn't know.
                             .password = match.invitation,
                             .resume = std::move(resume),
                             .bot = client::BotPlan{.match_id = match.summary.id,
                                                    .password = match.invitation,
                                                    .delay = kCatsPauseBeforeAMove,
                                                    .companion = true,
                                                    .level = level},
                             .saves_seat = state.app.server->can_be_continued,
                             // The host's own cat comes through a locked door.
                             .shows_host_key = state.app.has_controls(),
                             .hosted_folder = state.hosted_folder,
                             .uses_known_keys = !state.app.is_alone_with_the_cat(),
                             .server_id = state.app.session.server.id,
                             // The invitation goes only to the server that the player is on.
                             .fingerprint = state.app.session.server.fingerprint});
}

/// If our opponent is a cat that an earlier window of ours ran, we run it again.
void bring_the_cat_back(NavigationState& state, const client::Player& opponent) {
  std::vector<client::SavedCatSeat>& seats = state.app.cat_seats;
  const auto found = std::ranges::find_if(seats, [&](const client::SavedCatSeat& one) {
    return one.seat.server_id == state.app.session.server.id && one.seat.name == opponent.name &&
           one.seat.match_id == state.app.session.match->summary.id;
  });
  if (found == seats.end()) return;
  connect_cat(state, found->level, found->seat);
  seats.erase(found);
}

}  // namespace

void on(NavigationState& state, command::CallTheCat call) {
  if (!state.app.session.match) return;
  state.settings.opponent = call.level;
  if (!state.app.our_cat) return connect_cat(state, call.level, std::nullopt);
  const bool is_here = state.cat.called_to == state.app.session.match->summary.id;
  if (is_here && state.app.our_cat == call.level && !state.cat.successor) return;
  dismiss_the_cat(state);
  if (!is_here) return connect_cat(state, call.level, std::nullopt);
  // The seat is not free until this cat has left it.
  state.cat.successor = call.level;
}

void on_cat_update(NavigationState& state, const event::SessionUpdated& update) {
  if (!update.agent_finished) return;
  std::optional<client::Error> error = update.state.error;
  for (const client::Event& news : update.events) {
    if (const auto* reported = std::get_if<client::event::ErrorReported>(&news))
      error = reported->error;
  }
  state.app.our_cat.reset();
  state.emit(effect::Disconnect{Role::Cat});
  if (const std::optional<Level> next = std::exchange(state.cat.successor, std::nullopt)) {
    on(state, command::CallTheCat{*next});
  } else if (error) {
    state.emit(effect::Toast{*error});
  }
}

void call_the_cat_if_it_is_missing(NavigationState& state) {
  const std::optional<client::MatchState>& match = state.app.session.match;
  if (!match || !match->view.seat || match->summary.id == state.cat.called_to) return;
  const std::optional<client::Player>& opponent = match->summary.players[other(*match->view.seat)];
  if (!opponent && state.app.is_alone_with_the_cat()) {
    on(state, command::CallTheCat{state.settings.opponent});
  } else if (opponent && !opponent->left && !state.app.our_cat) {
    bring_the_cat_back(state, *opponent);
  }
}

}  // namespace catfish::gui
