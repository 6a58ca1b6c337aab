#include <algorithm>
#include <utility>

#include "client/gui/app/handlers.hpp"

namespace catfish::gui {
namespace {

void connect_as_launched(NavigationState& state) {
  const Launch& launch = state.launch;
  ConnectionPlan plan{.password = launch.password};
  if (launch.watch != MatchId{0}) plan.seat_wanted = SeatWanted::AtThisServer;
  // Each rematch has a higher id, so a seat in a later match may belong to the one asked for.
  // A seat in an earlier match can't.
  plan.oldest_seat_wanted = launch.join.value_or(launch.watch.value_or(0));
  if (launch.join) {
    plan.first_requests = {client::command::JoinAndReady{
        *launch.join == 0 ? client::request::play_anyone(state.settings.game)
                          : client::request::join(*launch.join, launch.password)}};
  }
  if (launch.watch > MatchId{0}) {
    plan.first_requests = {client::request::watch(*launch.watch, launch.password)};
  }
  enter_server(state, {.address = *launch.address, .big_screen = launch.watch == MatchId{0}},
               std::move(plan));
}

void report_settings_damage(NavigationState& state) {
  std::vector<SettingsFault> faults = std::exchange(state.settings_faults, {});
  if (faults.empty()) return;
  // A dialog would stand in the way of someone who goes straight to a match or a replay.
  if (state.app.server || state.launch.replay) {
    state.emit(faults.front().is_of_whole_file()
                   ? effect::Toast{faults.front()}
                   : effect::Toast{tr("Part of settings.ini was not understood.")});
  } else {
    state.emit(effect::OpenScreen{screen::SettingsDamaged{std::move(faults)}});
  }
}

}  // namespace

void on(NavigationState& state, event::Launched launched) {
  state.settings_faults = std::move(launched.settings_faults);
  state.emit(effect::ListSeats{});
  if (state.launch.replay) {
    state.emit(effect::OpenScreen{replay_for(player_name(state.settings), *state.launch.replay)});
  } else if (state.launch.address) {
    connect_as_launched(state);
  } else {
    state.awaits_first_seats = true;
    return;
  }
  report_settings_damage(state);
}

void open_first_screen(NavigationState& state) {
  const auto interrupted = std::ranges::find_if(state.app.seats, [&](const auto& seat) {
    return !seat.put_aside && state.launch.name.value_or(seat.name) == seat.name;
  });
  // On a slow disk the player may have chosen a server before the seats were read.
  if (!state.app.server) {
    if (interrupted != state.app.seats.end()) {
      on(state, command::ResumeSeat{*interrupted});
    } else if (!state.settings.seen_how_to_play) {
      state.emit(effect::OpenScreen{screen::HowToPlay{}});
    }
  }
  report_settings_damage(state);
}

}  // namespace catfish::gui
