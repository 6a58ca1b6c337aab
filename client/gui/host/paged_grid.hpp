#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "client/gui/base/geometry.hpp"

namespace catfish::gui {

/// How many lengths of `step` fit in `length`.
std::size_t count_fitting(float length, float step);

/// Equal cells in a rectangle. Items that don't all fit are shown a page at a time.
struct PagedGrid {
  enum class Order : std::uint8_t { ByRow, ByColumn };

  Rect room;
  Size cell;  ///< The cells widen to fill the room.
  Order order = Order::ByColumn;

  std::size_t columns() const {
    return std::max<std::size_t>(count_fitting(room.width, cell.width), 1);
  }
  std::size_t capacity() const { return columns() * count_fitting(room.height, cell.height); }
  /// Calls `show_item` for each item on this page. After the last page comes the first again.
  void show(std::size_t count, std::size_t page,
            const std::function<void(std::size_t, Rect)>& show_item) const;
};

}  // namespace catfish::gui
