#pragma once

#include "client/gui/navigation/state.hpp"

/// One `on` for each command and each event, in a file for each topic.
namespace catfish::gui {

// navigation.cpp: the deadline that all topics share.
void on(NavigationState& state, event::DeadlineReached deadline);

// places.cpp: which screens are up.
ScreenId next_place(const AppState& app, const ScreenId& current);
void on(NavigationState& state, command::Open open);
void on(NavigationState& state, command::Back back);

// launching.cpp: what the window opens with.
void on(NavigationState& state, event::Launched launched);
void open_first_screen(NavigationState& state);

// connecting.cpp: getting into a server, and out again.
void on(NavigationState& state, command::Host host);
void on(NavigationState& state, command::PlayTheCat play);
void on(NavigationState& state, const command::Connect& connect);
void on(NavigationState& state, const command::ResumeSeat& resume);
void on(NavigationState& state, const command::UseServerPassword& use);
void on(NavigationState& state, command::LeaveServer leave);
void on(NavigationState& state, const event::ServerStarted& started);
void on(NavigationState& state, const event::ServerFailed& failed);
void enter_server(NavigationState& state, CurrentServer server, ConnectionPlan plan);
/// Goes on with a plan that waited for the list of seats.
void choose_saved_seat(NavigationState& state);
void restart_own_server(NavigationState& state);
/// Ends the connections of the player and the cat, and a server that only they use.
void hang_up(NavigationState& state);

// passwords.cpp: which server gets a password.
/// The password from the command line, or none if that is for another server.
std::string launch_password_for(NavigationState& state, const net::Address& address);
/// The player has accepted another key, so what we kept for the old one must not be sent again.
void forget_what_the_old_key_had(NavigationState& state);

// playing.cpp: requests to the server, and its news.
void on(NavigationState& state, client::Command request);
void on(NavigationState& state, command::LeaveMatch leave);
void on(NavigationState& state, event::SessionUpdated update);
void leave_match(NavigationState& state);
/// Lets through what waited behind the result of a match that we watched, once its time has come.
void show_what_was_held(NavigationState& state);

// arena.cpp: into the arena, and out again.
void on(NavigationState& state, command::JoinArena join);
void on(NavigationState& state, command::ViewArena view);
void on(NavigationState& state, command::LeaveArena leave);
void follow_the_arena(NavigationState& state);

// projecting.cpp: the big screen.
void on(NavigationState& state, command::StartProjector start);
void on(NavigationState& state, command::StopProjector stop);
void start_projecting(NavigationState& state, client::State session);
/// Call it with each of the session's updates, and with none at the agent's deadline.
void run_the_projector(NavigationState& state, std::span<const client::Event> events);
void end_projecting_once_in_the_lobby(NavigationState& state);

// controls.cpp: what the host has done.
void tell_what_the_host_changed(NavigationState& state);
void note_control_done(NavigationState& state, const client::Control& control);

// cat.cpp: the computer opponent.
void on(NavigationState& state, command::CallTheCat call);
void on_cat_update(NavigationState& state, const event::SessionUpdated& update);
/// On a private server the cat comes to each new match by itself. On any server it comes back to a
/// match that we have resumed.
void call_the_cat_if_it_is_missing(NavigationState& state);
void dismiss_the_cat(NavigationState& state);

// closing.cpp: closing the window.
void on(NavigationState& state, command::RequestClose request);
void on(NavigationState& state, command::PauseAndClose pause);
void on(NavigationState& state, command::StayOpen stay);
void on(NavigationState& state, command::Close close);
void close_if_the_pause_is_agreed(NavigationState& state);
void end_the_count_if_overdue(NavigationState& state);
void on_player_count_update(NavigationState& state, const event::SessionUpdated& update);

// local_data.cpp: this machine's files and network, and choices that last for one run.
void on(NavigationState& state, command::ForgetSeat forget);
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
