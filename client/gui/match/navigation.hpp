#pragma once

#include "client/gui/model/navigation_state.hpp"

/// Calling a computer player, waiting for a seat, and getting a seat back.
namespace catfish::gui {

// navigation.cpp
void on(NavigationState& state, command::CallComputerPlayer command);
/// On a private server, seats a computer player in each waiting match. It has the level that the
/// settings name, or Level::Cat in a game of luck. Call it after every update of the session.
void seat_computer_player(NavigationState& state);
/// For a request that was refused because both seats are taken. A spectator can join the queue, or
/// claim their own seat. Returns whether it was a request for a seat.
bool watch_full_match(NavigationState& state, const client::Command& request);
void on_queue_news(NavigationState& state, const client::event::QueueNews& news);

// claiming.cpp. Only a spectator who has the name of the absent player can claim their seat.
void on(NavigationState& state, const command::ClaimSeat& claim);
/// Call it after every update of the session.
void send_claim_if_due(NavigationState& state);
/// Call it before `next` replaces the session's state. If we have stopped watching under another's
/// name, it connects again under our own, and returns true.
bool take_own_name_back(NavigationState& state, const client::State& next);

}  // namespace catfish::gui
