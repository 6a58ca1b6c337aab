#pragma once

#include "client/gui/arena/navigation.hpp"
#include "client/gui/connect/navigation.hpp"
#include "client/gui/host/navigation.hpp"
#include "client/gui/match/navigation.hpp"

/// One `on` for each command and each event. Those of a feature are in its own navigation.hpp.
namespace catfish::gui {

// navigation.cpp: the deadline that all topics share.
void on(NavigationState& state, event::DeadlineReached deadline);

// main_screen.cpp: which screens are shown.
ScreenId next_main_screen(const AppState& app, const ScreenId& current);
void on(NavigationState& state, command::Open open);
void on(NavigationState& state, command::Back back);

// launching.cpp: what the window opens with.
void on(NavigationState& state, event::Launched launched);
void open_first_screen(NavigationState& state);

// session_updates.cpp: requests to the server, and updates from it.
void on(NavigationState& state, client::Command request);
void on(NavigationState& state, command::LeaveMatch leave);
void on(NavigationState& state, command::ShowNextMatch show);
void on(NavigationState& state, event::SessionUpdated update);
/// Applies the update that was held back while a spectator read a result, if it is due.
void apply_held_update(NavigationState& state);

// closing.cpp: closing the window.
void on(NavigationState& state, command::RequestClose request);
void on(NavigationState& state, command::PauseAndClose pause);
void on(NavigationState& state, command::StayOpen stay);
void on(NavigationState& state, command::Close close);
void close_if_the_pause_is_agreed(NavigationState& state);
void end_player_count_if_overdue(NavigationState& state);
void on_player_count_update(NavigationState& state, const event::SessionUpdated& update);

// local_data.cpp: this machine's files and network, and choices that last for one run.

void on(NavigationState& state, command::ListRecords list);
void on(NavigationState& state, command::SetAutoPlay set);
void on(NavigationState& state, command::SetInBackground set);
void on(NavigationState& state, command::SetHostPassword set);
void on(NavigationState& state, command::ShareNextAddress share);
void on(NavigationState& state, event::SeatsListed listed);
void on(NavigationState& state, event::RecordsLoaded loaded);
void on(NavigationState& state, event::SaveFailed failed);
void on(NavigationState& state, event::ServersFound found);
void on(NavigationState& state, event::AddressesListed listed);

}  // namespace catfish::gui
