#pragma once

#include <memory>
#include <vector>

#include "client/gui/platform/native.hpp"

// These come last, because Xlib defines macros such as None.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace catfish::gui::x11 {

struct Free {
  void operator()(void* memory) const { XFree(memory); }
};
template <typename Value>
using Owned = std::unique_ptr<Value, Free>;

/// Our own connection, beside SFML's. It is null if there is no display.
Display* display();
Window root();
Atom atom(const char* name);
Window create_invisible_child(Window parent);
/// Relative to the window's parent.
Area area_of(Window window);

/// Empty if the property or the window is missing. Xlib hands out items of format 32 as longs.
template <typename Item = long>
std::vector<Item> read_property(Window window, const char* name) {
  constexpr long kMostWords = 1 << 18;
  Atom type = None;
  int format = 0;
  unsigned long count = 0;
  unsigned long left = 0;
  unsigned char* data = nullptr;
  XGetWindowProperty(display(), window, atom(name), 0, kMostWords, False, AnyPropertyType, &type,
                     &format, &count, &left, &data);
  const Owned<Item> items(reinterpret_cast<Item*>(data));
  if (!items || format != (sizeof(Item) == 1 ? 8 : 32)) return {};
  return {items.get(), items.get() + count};
}

/// Whether a property that is a list of atoms has the one with this name.
bool lists(Window window, const char* property, const char* name);
/// False also if no window manager is running.
bool manager_supports(const char* hint);

}  // namespace catfish::gui::x11
