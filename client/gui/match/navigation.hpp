#pragma once

#include "client/gui/model/navigation_state.hpp"

/// Calling the computer player.
namespace catfish::gui {

void on(NavigationState& state, command::CallTheCat call);
void on_cat_update(NavigationState& state, const event::SessionUpdated& update);
/// On a private server the cat comes to each new match by itself. On any server it comes back to a
/// match that we have resumed.
void call_the_cat_if_it_is_missing(NavigationState& state);

}  // namespace catfish::gui
