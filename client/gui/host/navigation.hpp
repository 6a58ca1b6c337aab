#pragma once

#include "client/gui/model/navigation_state.hpp"

/// The big screen, the class, and what the host's controls have changed.
namespace catfish::gui {

// big_screen_mode.cpp
void on(NavigationState& state, command::StartBigScreen start);
void on(NavigationState& state, command::StopBigScreen stop);
/// Call it with each of the session's updates, and with none at the agent's deadline.
void run_big_screen_agent(NavigationState& state, std::span<const client::Event> events);
void close_big_screen_once_in_lobby(NavigationState& state);

// running_a_class.cpp
void on(NavigationState& state, command::RunClass run);
/// Call it after every update of the session.
void update_class(NavigationState& state);

// saving_results.cpp
void on_arena_fetched(NavigationState& state, const client::event::ArenaFetched& page);
void on(NavigationState& state, event::ResultsSaved saved);
void on(NavigationState& state, const event::ResultsNotSaved& failed);
void on(NavigationState& state, command::OpenFolder open);
void on(NavigationState& state, const event::FolderNotOpened& failed);

// controls.cpp: what the host has done.
void report_host_changes(NavigationState& state);
void on_control_done(NavigationState& state, const v1::HostCommand& control);

}  // namespace catfish::gui
