#include "client/gui/platform/x11/display.hpp"

#include <algorithm>

namespace catfish::gui::x11 {

Display* display() {
  // It stays open, because a bare X server resets when its last client leaves.
  static Display* const kDisplay = XOpenDisplay(nullptr);
  return kDisplay;
}

Window root() {
  return XDefaultRootWindow(display());
}

Atom atom(const char* name) {
  return XInternAtom(display(), name, False);
}

Window create_invisible_child(Window parent) {
  const Window child =
      XCreateWindow(display(), parent, -1, -1, 1, 1, 0, 0, InputOnly, nullptr, 0, nullptr);
  XMapWindow(display(), child);
  return child;
}

Area area_of(Window window) {
  XWindowAttributes attributes{};
  XGetWindowAttributes(display(), window, &attributes);
  return {attributes.x, attributes.y, attributes.width, attributes.height};
}

bool lists(Window window, const char* property, const char* name) {
  return std::ranges::count(read_property<Atom>(window, property), atom(name)) > 0;
}

bool manager_supports(const char* hint) {
  // A manager that died leaves its properties on the root, but its own window is gone.
  const std::vector check = read_property<Window>(root(), "_NET_SUPPORTING_WM_CHECK");
  return !check.empty() && read_property<Window>(check[0], "_NET_SUPPORTING_WM_CHECK") == check &&
         lists(root(), "_NET_SUPPORTED", hint);
}

}  // namespace catfish::gui::x11
