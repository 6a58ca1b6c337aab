#pragma once

#include <memory>
#include <string>
#include <vector>

// Include this file last, and only in this folder: Xlib defines macros such as None.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace catfish::gui::x11 {

struct Free {
  void operator()(void* memory) const { XFree(memory); }
};
template <typename Value>
using Owned = std::unique_ptr<Value, Free>;

/// The drawing thread's connection. It is null if there is no display.
Display* display();
::Window root();
Atom atom(const char* name);

/// A visual that OpenGL can draw on, or null.
Owned<XVisualInfo> opengl_visual();
/// Whether a running window manager names this hint in _NET_SUPPORTED.
bool manager_supports(const char* hint);
void send_to_manager(XEvent& event);

/// None if the property is missing.
Atom type_of(::Window window, const char* property);
/// Each is empty if the property or the window is missing, or the property is of the other kind.
std::vector<long> read_numbers(::Window window, const char* property);
std::string read_bytes(::Window window, const char* property);
void write_numbers(::Window window, Atom property, Atom type, const std::vector<long>& numbers);
void write_bytes(::Window window, Atom property, Atom type, const std::string& bytes);

/// A window that draws nothing.
::Window create_unseen_window(::Window parent, unsigned side);

}  // namespace catfish::gui::x11
