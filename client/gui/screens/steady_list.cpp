#include "client/gui/screens/steady_list.hpp"

#include <algorithm>

namespace catfish::gui {

void SteadyList::show(Ui& ui, Rect rect, const std::string& id,
                      const std::vector<std::string>& keys, float row_height,
                      const std::function<void(std::size_t, Rect)>& show_row) {
  if (!ui.is_pointer_in(rect)) shown_.clear();
  for (const std::string& key : keys) {
    if (std::ranges::find(shown_, key) == shown_.end()) shown_.push_back(key);
  }
  // As a control, it has the window redrawn when the pointer leaves it.
  ui.add({.id = id + " area", .rect = rect, .focusable = false});
  list(ui, rect, id, shown_.size(), row_height, first_, [&](std::size_t index, Rect row) {
    row.width = rect.width - kRoomForTheBar;
    const auto key = std::ranges::find(keys, shown_[index]);
    if (key == keys.end()) return ui.canvas().outline(row, theme::kSand, theme::kRadius, 2);
    show_row(static_cast<std::size_t>(key - keys.begin()), row);
  });
}

}  // namespace catfish::gui
