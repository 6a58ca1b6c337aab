#include <algorithm>
#include <charconv>
#include <span>
#include <string_view>
#include <utility>

#include "client/gui/platform/x11/display.hpp"

// This comes last, because Xlib defines macros such as None.
#include <X11/extensions/Xrandr.h>

namespace catfish::gui {
namespace {

/// Without RANDR 1.5, the whole screen counts as one monitor.
std::vector<Area> monitor_areas() {
  std::vector<Area> areas;
  int major = 0;
  int minor = 0;
  if (XRRQueryExtension(x11::display(), &major, &minor) != False &&
      XRRQueryVersion(x11::display(), &major, &minor) != 0 &&
      std::pair(major, minor) >= std::pair(1, 5)) {
    int count = 0;
    XRRMonitorInfo* monitors = XRRGetMonitors(x11::display(), x11::root(), True, &count);
    for (const XRRMonitorInfo& one :
         std::span(monitors, static_cast<std::size_t>(std::max(count, 0)))) {
      if (one.width <= 0 || one.height <= 0) continue;
      areas.insert(one.primary != False ? areas.begin() : areas.end(),
                   {one.x, one.y, one.width, one.height});
    }
    XRRFreeMonitors(monitors);
  }
  if (areas.empty()) areas.push_back(x11::area_of(x11::root()));
  return areas;
}

Area without_panels(Area monitor) {
  const std::vector<long> work = x11::read_property(x11::root(), "_NET_WORKAREA");
  if (work.size() < 4 || !x11::manager_supports("_NET_WORKAREA")) return monitor;
  const Area usable = overlap_of(monitor, {static_cast<int>(work[0]), static_cast<int>(work[1]),
                                           static_cast<int>(work[2]), static_cast<int>(work[3])});
  // There is one work area for all monitors, and some managers leave the further ones out of it.
  return usable.width > monitor.width / 2 && usable.height > monitor.height / 2 ? usable : monitor;
}

double desktop_scale() {
  constexpr int kOrdinaryDpi = 96;
  const char* setting = XGetDefault(x11::display(), "Xft", "dpi");
  const std::string_view digits = setting != nullptr ? setting : "";
  int dpi = kOrdinaryDpi;
  std::from_chars(digits.data(), digits.data() + digits.size(), dpi);
  return std::clamp(static_cast<double>(dpi) / kOrdinaryDpi, 1.0, 8.0);
}

}  // namespace

Desktop read_desktop() {
  Desktop desktop{.scale = desktop_scale(),
                  .draws_frames = x11::manager_supports("_NET_FRAME_EXTENTS")};
  for (const Area area : monitor_areas()) desktop.monitors.push_back({area, without_panels(area)});
  return desktop;
}

}  // namespace catfish::gui
