#pragma once

#include "client/gui/match/result_panel.hpp"

namespace catfish::gui {

/// What can be done after the match on the server that we play or watch.
ResultOffer offer_after_our_match(const Context& context, bool is_open, Time now);

}  // namespace catfish::gui
