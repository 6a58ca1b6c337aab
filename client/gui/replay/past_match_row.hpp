#pragma once

#include "client/core/event.hpp"
#include "client/gui/widgets/ui.hpp"

namespace catfish::gui {

inline constexpr float kPastMatchRow = 64;

/// A finished match in a list. Pressing it opens its replay.
void past_match_row(Ui& ui, Rect row, const std::string& id, const client::PastMatch& match,
                    Action open);

}  // namespace catfish::gui
