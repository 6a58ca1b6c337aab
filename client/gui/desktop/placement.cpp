#include "client/gui/desktop/placement.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace catfish::gui {
namespace {

constexpr Area kFirstWindow{.width = 1280, .height = 720};
constexpr Area kLeastWindow{.width = 480, .height = 360};
// The first window takes the same share of a larger monitor as of this one.
constexpr Area kOrdinaryMonitor{.width = 1920, .height = 1080};
// A guess, since the frame's real size is known only once the window is shown.
constexpr int kTitleBarHeight = 40;

int scaled(int length, double scale) {
  return static_cast<int>(std::lround(length * scale));
}

Area fitted_to(Area room, Area window, const Desktop& desktop) {
  const Area least = least_window(desktop);
  const int title_bar = desktop.draws_frames ? scaled(kTitleBarHeight, desktop.scale) : 0;
  room.height = std::max(room.height - title_bar, 1);
  window.width = std::min(std::max(window.width, least.width), room.width);
  window.height = std::min(std::max(window.height, least.height), room.height);
  window.x = std::clamp(window.x, room.x, room.x + room.width - window.width);
  window.y = std::clamp(window.y, room.y, room.y + room.height - window.height);
  return window;
}

Area centred_in(Area room, Area window, const Desktop& desktop) {
  window.x = room.x + (room.width - window.width) / 2;
  window.y = room.y + (room.height - window.height) / 2;
  return fitted_to(room, window, desktop);
}

bool shows_any_of(const Monitor& monitor, Area area) {
  const Area shown = overlap_of(monitor.whole, area);
  return shown.width > 0 && shown.height > 0;
}

}  // namespace

Area overlap_of(Area one, Area another) {
  const int x = std::max(one.x, another.x);
  const int y = std::max(one.y, another.y);
  return {x, y, std::max(std::min(one.x + one.width, another.x + another.width) - x, 0),
          std::max(std::min(one.y + one.height, another.y + another.height) - y, 0)};
}

const Monitor& monitor_of(Area area, const Desktop& desktop) {
  return *std::ranges::max_element(desktop.monitors, {}, [area](const Monitor& monitor) {
    const Area shown = overlap_of(monitor.whole, area);
    return std::int64_t{shown.width} * shown.height;
  });
}

Area least_window(const Desktop& desktop) {
  const Area room = desktop.monitors.front().usable;
  return {.width = std::min(scaled(kLeastWindow.width, desktop.scale), room.width),
          .height = std::min(scaled(kLeastWindow.height, desktop.scale), room.height)};
}

Placement opening_placement(const Settings& settings, const Desktop& desktop) {
  const Monitor& primary = desktop.monitors.front();
  const double scale = std::max(
      desktop.scale, std::min(static_cast<double>(primary.whole.width) / kOrdinaryMonitor.width,
                              static_cast<double>(primary.whole.height) / kOrdinaryMonitor.height));
  Area area{settings.window_x.value_or(0), settings.window_y.value_or(0),
            settings.window_width.value_or(scaled(kFirstWindow.width, scale)),
            settings.window_height.value_or(scaled(kFirstWindow.height, scale))};
  const Monitor& monitor = monitor_of(area, desktop);
  if (settings.window_x && settings.window_y && shows_any_of(monitor, area)) {
    area = fitted_to(monitor.usable, area, desktop);
  } else {
    area = centred_in(primary.usable, area, desktop);
  }
  return {area, settings.maximised, settings.full_screen};
}

void remember_placement(const Placement& seen, const Desktop& desktop, Settings& settings) {
  Area area = seen.area;
  if (seen.maximised || seen.full_screen) {
    area = opening_placement(settings, desktop).area;
    // A maximised window can be sent to another monitor, and should open there.
    const Monitor& monitor = monitor_of(seen.area, desktop);
    if (&monitor != &monitor_of(area, desktop)) {
      area = centred_in(monitor.usable, area, desktop);
    }
  }
  settings.window_x = area.x;
  settings.window_y = area.y;
  settings.window_width = area.width;
  settings.window_height = area.height;
  // Some window managers drop the maximised state for as long as the window fills the screen.
  if (!seen.full_screen) settings.maximised = seen.maximised;
  settings.full_screen = seen.full_screen;
}

}  // namespace catfish::gui
