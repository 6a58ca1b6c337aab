#pragma once

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// The pupils of the open class, for the big screen. The host's click on one renames them.
void show_gathering(Ui& ui, Rect room, const Context& context, std::size_t page);

}  // namespace catfish::gui
