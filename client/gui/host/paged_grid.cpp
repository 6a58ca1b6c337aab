#include "client/gui/host/paged_grid.hpp"

namespace catfish::gui {

std::size_t count_fitting(float length, float step) {
  return static_cast<std::size_t>(std::max(length / step, 0.F));
}

void PagedGrid::show(std::size_t count, std::size_t page,
                     const std::function<void(std::size_t, Rect)>& show_item) const {
  const std::size_t fitting = capacity();
  if (count == 0 || fitting == 0) return;
  const std::size_t rows = fitting / columns();
  const std::size_t first = page % ((count + fitting - 1) / fitting) * fitting;
  for (std::size_t place = 0; place < std::min(count - first, fitting); ++place) {
    const std::size_t row = order == Order::ByRow ? place / columns() : place % rows;
    const std::size_t column = order == Order::ByRow ? place % columns() : place / rows;
    const Rect line{room.x, room.y + static_cast<float>(row) * cell.height, room.width,
                    cell.height};
    show_item(first + place, line.column(static_cast<int>(column), static_cast<int>(columns()), 0));
  }
}

}  // namespace catfish::gui
