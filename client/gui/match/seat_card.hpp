#pragma once

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// One seat of the match that we wait in. Each of its buttons has a place that no other uses, since
/// people come and go under the pointer.
void show_seat_card(Ui& ui, Rect card, Seat seat, const Context& context);

}  // namespace catfish::gui
