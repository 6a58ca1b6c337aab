#pragma once

#include "client/gui/match/result_panel.hpp"

namespace catfish::gui {

/// What can be done after the match on the server that we play or watch. `chose_game` is
/// whether any change of the game is our own.
ResultOffer offer_after_our_match(const Context& context, bool chose_game, bool is_open, Time now);

}  // namespace catfish::gui
