#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {

/// A list whose rows come and go by themselves. While the pointer is over it no row moves: one that
/// goes leaves a gap, and a new one comes last.
class SteadyList {
 public:
  /// Each row has a key of its own. `show_row` is given the row's index in `keys`.
  void show(Ui& ui, Rect rect, const std::string& id, const std::vector<std::string>& keys,
            float row_height, const std::function<void(std::size_t, Rect)>& show_row);
  /// With the gaps.
  std::size_t rows() const { return shown_.size(); }

 private:
  std::vector<std::string> shown_;
  std::size_t first_ = 0;
};

}  // namespace catfish::gui
