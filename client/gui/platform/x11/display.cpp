#include "client/gui/platform/x11/display.hpp"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <string_view>

// clang-format off
#include "client/gui/platform/x11/xlib.hpp"
#include <GL/glx.h>
#include <X11/extensions/Xrandr.h>
// clang-format on

namespace catfish::gui {
namespace {

using x11::display;

bool has_opengl() {
  const x11::Owned<XVisualInfo> visual = x11::opengl_visual();
  GLXContext context = visual ? glXCreateContext(display(), visual.get(), nullptr, True) : nullptr;
  if (context == nullptr) return false;
  glXDestroyContext(display(), context);
  return true;
}

/// Without RANDR 1.5, the whole screen counts as one monitor.
std::vector<Area> monitor_areas() {
  std::vector<Area> areas;
  int major = 0;
  int minor = 0;
  if (XRRQueryExtension(display(), &major, &minor) != False &&
      XRRQueryVersion(display(), &major, &minor) != 0 &&
      std::pair(major, minor) >= std::pair(1, 5)) {
    int count = 0;
    XRRMonitorInfo* monitors = XRRGetMonitors(display(), x11::root(), True, &count);
    for (const XRRMonitorInfo& one :
         std::span(monitors, static_cast<std::size_t>(std::max(count, 0)))) {
      if (one.width <= 0 || one.height <= 0) continue;
      areas.insert(one.primary != False ? areas.begin() : areas.end(),
                   {one.x, one.y, one.width, one.height});
    }
    XRRFreeMonitors(monitors);
  }
  if (areas.empty()) {
    XWindowAttributes screen{};
    XGetWindowAttributes(display(), x11::root(), &screen);
    areas.push_back({0, 0, screen.width, screen.height});
  }
  return areas;
}

Area without_panels(Area monitor) {
  const std::vector<long> work = x11::read_numbers(x11::root(), "_NET_WORKAREA");
  if (work.size() < 4 || !x11::manager_supports("_NET_WORKAREA")) return monitor;
  const Area usable = overlap_of(monitor, {static_cast<int>(work[0]), static_cast<int>(work[1]),
                                           static_cast<int>(work[2]), static_cast<int>(work[3])});
  // There is one work area for all monitors, and some managers leave the further ones out of it.
  return usable.width > monitor.width / 2 && usable.height > monitor.height / 2 ? usable : monitor;
}

double desktop_scale() {
  constexpr int kOrdinaryDpi = 96;
  const char* setting = XGetDefault(display(), "Xft", "dpi");
  const std::string_view digits = setting != nullptr ? setting : "";
  int dpi = kOrdinaryDpi;
  std::from_chars(digits.data(), digits.data() + digits.size(), dpi);
  return std::clamp(static_cast<double>(dpi) / kOrdinaryDpi, 1.0, 8.0);
}

}  // namespace

void prepare_display() {
  // For titles and input methods Xlib needs a UTF-8 locale, and the user's may not be generated.
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1 || XSupportsLocale() == 0) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
  if (display() == nullptr) {
    throw std::runtime_error(
        "there is no display to open a window on. Start it from a desktop, or play from a "
        "terminal with catfish-cli");
  }
  // Xlib's own handler ends the process, though a request may fail only because another program's
  // window has gone.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  if (!has_opengl()) {
    throw std::runtime_error(
        "this display has no OpenGL (GLX), which the window needs. Turn GLX on in the X server and "
        "install libgl1-mesa-dri, or play from a terminal with catfish-cli");
  }
}

Desktop read_desktop() {
  Desktop desktop{.scale = desktop_scale(),
                  .draws_frames = x11::manager_supports("_NET_FRAME_EXTENTS")};
  for (const Area area : monitor_areas()) desktop.monitors.push_back({area, without_panels(area)});
  return desktop;
}

}  // namespace catfish::gui
