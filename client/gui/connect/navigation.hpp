#pragma once

#include "client/gui/model/navigation_state.hpp"

/// Connecting to a server, and leaving it.
namespace catfish::gui {

// navigation.cpp
void on(NavigationState& state, command::HostGame host);
void on(NavigationState& state, command::PlayComputer play);
void on(NavigationState& state, const command::Connect& connect);
void on(NavigationState& state, const command::ResumeSeat& resume);
void on(NavigationState& state, const command::UseServerPassword& use);
void on(NavigationState& state, command::LeaveServer leave);
void on(NavigationState& state, const event::ServerStarted& started);
void on(NavigationState& state, const event::ServerFailed& failed);
void enter_server(NavigationState& state, CurrentServer server, ConnectionPlan plan);
void start_server_or_connect(NavigationState& state);
/// Replaces the player's connection with a new one to the same server.
void connect_player(NavigationState& state);
void return_to_seat(NavigationState& state, const client::SavedSeat& seat, bool gives_it_up);
void restart_own_server(NavigationState& state);
/// Ends the player's connection, and a private server.
void disconnect(NavigationState& state);

/// The player has accepted another key, so the old password and token must not be sent again.
void forget_credentials(NavigationState& state);

// saved_seats.cpp: however the player connects to a server, they get back the seat they hold there.
void on(NavigationState& state, const command::ForgetSeat& forget);
/// The newest on our hosted server, under our name.
std::optional<client::SavedSeat> hosted_seat(const NavigationState& state);
/// Goes on with a plan that waited for the list of seats.
void choose_saved_seat(NavigationState& state);
/// Goes on with a plan that waits for the server's key. Returns whether we have connected again.
bool resume_seat_with_key(NavigationState& state, const std::string& fingerprint);
/// Takes each update of a session that connected only to leave a match.
void on_update_while_forgetting_seat(NavigationState& state, client::State session);

}  // namespace catfish::gui
