#include <algorithm>
#include <array>

// clang-format off
#include "client/gui/platform/x11/xlib.hpp"
#include <GL/glx.h>
// clang-format on

namespace catfish::gui::x11 {
namespace {

// In units of four bytes.
constexpr long kLongestProperty = 1 << 18;

struct Property {
  Atom type = None;
  int format = 0;
  unsigned long count = 0;
  Owned<unsigned char> data;
};

Property read_property(::Window window, const char* name, long length) {
  Property property;
  unsigned long left = 0;
  unsigned char* data = nullptr;
  if (XGetWindowProperty(display(), window, atom(name), 0, length, False, AnyPropertyType,
                         &property.type, &property.format, &property.count, &left,
                         &data) != Success) {
    return {};
  }
  property.data.reset(data);
  return property;
}

/// Xlib hands out items of format 32 as longs.
template <typename Items>
Items read_items(::Window window, const char* name, int format) {
  const Property property = read_property(window, name, kLongestProperty);
  if (property.format != format) return {};
  const auto* first = reinterpret_cast<const typename Items::value_type*>(property.data.get());
  return Items(first, first + property.count);
}

}  // namespace

Display* display() {
  // It stays open, because a bare X server resets when its last client leaves.
  static Display* const kDisplay = XOpenDisplay(nullptr);
  return kDisplay;
}

::Window root() {
  return XDefaultRootWindow(display());
}

Atom atom(const char* name) {
  return XInternAtom(display(), name, False);
}

Owned<XVisualInfo> opengl_visual() {
  if (glXQueryExtension(display(), nullptr, nullptr) == False) return nullptr;
  std::array<int, 9> wanted = {
      GLX_RGBA, GLX_DOUBLEBUFFER, GLX_RED_SIZE, 1, GLX_GREEN_SIZE, 1, GLX_BLUE_SIZE, 1, None};
  return Owned<XVisualInfo>(glXChooseVisual(display(), XDefaultScreen(display()), wanted.data()));
}

bool manager_supports(const char* hint) {
  // A manager that died leaves its properties on the root, but its own window is gone.
  const std::vector<long> check = read_numbers(root(), "_NET_SUPPORTING_WM_CHECK");
  return !check.empty() &&
         read_numbers(static_cast<::Window>(check[0]), "_NET_SUPPORTING_WM_CHECK") == check &&
         std::ranges::count(read_numbers(root(), "_NET_SUPPORTED"), static_cast<long>(atom(hint))) >
             0;
}

void send_to_manager(XEvent& event) {
  XSendEvent(display(), root(), False, SubstructureNotifyMask | SubstructureRedirectMask, &event);
}

Atom type_of(::Window window, const char* property) {
  return read_property(window, property, 0).type;
}

std::vector<long> read_numbers(::Window window, const char* property) {
  return read_items<std::vector<long>>(window, property, 32);
}

std::string read_bytes(::Window window, const char* property) {
  return read_items<std::string>(window, property, 8);
}

void write_numbers(::Window window, Atom property, Atom type, const std::vector<long>& numbers) {
  XChangeProperty(display(), window, property, type, 32, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(numbers.data()),
                  static_cast<int>(numbers.size()));
}

void write_bytes(::Window window, Atom property, Atom type, const std::string& bytes) {
  XChangeProperty(display(), window, property, type, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(bytes.data()),
                  static_cast<int>(bytes.size()));
}

::Window create_unseen_window(::Window parent, unsigned side) {
  return XCreateWindow(display(), parent, 0, 0, side, side, 0, 0, InputOnly, nullptr, 0, nullptr);
}

}  // namespace catfish::gui::x11
