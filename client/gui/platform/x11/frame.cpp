#include "client/gui/platform/x11/frame.hpp"

#include <unistd.h>

#include <algorithm>

#include "client/gui/platform/x11/display.hpp"
#include "client/gui/platform/x11/xlib.hpp"

namespace catfish::gui {
namespace {

using x11::atom;
using x11::display;

// The desktop finds our icon and menu entry by this name.
constexpr const char* kWindowClass = "cat-fishing";
constexpr const char* kFullScreen = "_NET_WM_STATE_FULLSCREEN";
constexpr const char* kFullWidth = "_NET_WM_STATE_MAXIMIZED_HORZ";
constexpr const char* kFullHeight = "_NET_WM_STATE_MAXIMIZED_VERT";
constexpr unsigned kLargestSide = 32767;

long number_of(const char* name) {
  return static_cast<long>(atom(name));
}

::Window create_surface(::Window parent, Area area) {
  const x11::Owned<XVisualInfo> visual = x11::opengl_visual();
  XSetWindowAttributes attributes{
      .event_mask = ExposureMask,
      .colormap = XCreateColormap(display(), x11::root(), visual->visual, AllocNone)};
  return XCreateWindow(display(), parent, 0, 0, static_cast<unsigned>(area.width),
                       static_cast<unsigned>(area.height), 0, visual->depth, InputOutput,
                       visual->visual, CWColormap | CWBorderPixel | CWEventMask, &attributes);
}

void move_window(::Window window, Area area) {
  XMoveResizeWindow(display(), window, area.x, area.y, static_cast<unsigned>(area.width),
                    static_cast<unsigned>(area.height));
}

}  // namespace

X11Frame::X11Frame(const Placement& placement, const Desktop& desktop)
    : opening_(placement),
      window_(XCreateSimpleWindow(display(), x11::root(), 0, 0, 1, 1, 0, 0, 0)) {
  move_window(window_, placement.area);
  surface_ = create_surface(window_, placement.area);

  const Area least = least_window(desktop);
  XSizeHints sizes{.flags = USPosition | USSize | PMinSize,
                   .x = placement.area.x,
                   .y = placement.area.y,
                   .width = placement.area.width,
                   .height = placement.area.height,
                   .min_width = least.width,
                   .min_height = least.height};
  std::string name = kWindowClass;
  XClassHint names{name.data(), name.data()};
  Xutf8SetWMProperties(display(), window_, nullptr, nullptr, nullptr, 0, &sizes, nullptr, &names);
  x11::write_numbers(window_, atom("WM_PROTOCOLS"), XA_ATOM,
                     {number_of("WM_DELETE_WINDOW"), number_of("_NET_WM_PING")});
  x11::write_numbers(window_, atom("_NET_WM_PID"), XA_CARDINAL, {::getpid()});
  x11::write_numbers(window_, atom("_NET_WM_WINDOW_TYPE"), XA_ATOM,
                     {number_of("_NET_WM_WINDOW_TYPE_NORMAL")});
  set_urgent(false);
  // SFML has a connection of its own, on which the surface must already exist.
  XSync(display(), False);
}

X11Frame::~X11Frame() {
  XDestroyWindow(display(), window_);
  XFlush(display());
}

void X11Frame::show() {
  // SFML listens on the surface, and has raised it. Input that lands on this window above it comes
  // to the frame instead.
  XMapRaised(display(), x11::create_unseen_window(window_, kLargestSide));
  // The states are set beforehand, so that the window doesn't first appear at its smaller size.
  std::vector<long> states;
  if (opening_.maximised && x11::manager_supports(kFullWidth)) {
    states = {number_of(kFullWidth), number_of(kFullHeight)};
  }
  const bool is_managed = x11::manager_supports(kFullScreen);
  if (opening_.full_screen && is_managed) states.push_back(number_of(kFullScreen));
  if (opening_.full_screen && !is_managed) set_full_screen(true);
  x11::write_numbers(window_, atom("_NET_WM_STATE"), XA_ATOM, states);
  XMapRaised(display(), window_);
  if (!is_managed) XSetInputFocus(display(), window_, RevertToPointerRoot, CurrentTime);
  XFlush(display());
}

void X11Frame::set_title(const std::string& title) const {
  Xutf8SetWMProperties(display(), window_, title.c_str(), title.c_str(), nullptr, 0, nullptr,
                       nullptr, nullptr);
  for (const char* property : {"_NET_WM_NAME", "_NET_WM_ICON_NAME"}) {
    x11::write_bytes(window_, atom(property), atom("UTF8_STRING"), title);
  }
}

void X11Frame::set_icon(int side, std::span<const std::uint8_t> rgba) const {
  std::vector<long> icon = {side, side};
  for (; !rgba.empty(); rgba = rgba.subspan(4)) {
    icon.push_back(long{rgba[3]} << 24 | long{rgba[0]} << 16 | long{rgba[1]} << 8 | long{rgba[2]});
  }
  x11::write_numbers(window_, atom("_NET_WM_ICON"), XA_CARDINAL, icon);
}

void X11Frame::set_urgent(bool urgent) const {
  XWMHints hints{.flags = InputHint | StateHint | (urgent ? XUrgencyHint : 0),
                 .input = True,
                 .initial_state = NormalState};
  XSetWMHints(display(), window_, &hints);
  // Some desktops heed only the older hint, and some only this one.
  ask_for_state("_NET_WM_STATE_DEMANDS_ATTENTION", urgent);
}

void X11Frame::set_full_screen(bool full_screen) {
  if (!full_screen && area_before_filling_) {
    move_window(window_, *area_before_filling_);
    area_before_filling_.reset();
  } else if (x11::manager_supports(kFullScreen)) {
    ask_for_state(kFullScreen, full_screen);
  } else if (full_screen) {
    area_before_filling_ = placement().area;
    move_window(window_, monitor_of(*area_before_filling_, read_desktop()).whole);
    XRaiseWindow(display(), window_);
  }
}

Placement X11Frame::placement() const {
  XWindowAttributes attributes{};
  XGetWindowAttributes(display(), window_, &attributes);
  Placement placement{.area = {.width = attributes.width, .height = attributes.height},
                      .full_screen = area_before_filling_.has_value()};
  ::Window child = None;
  XTranslateCoordinates(display(), window_, x11::root(), 0, 0, &placement.area.x, &placement.area.y,
                        &child);
  if (!x11::manager_supports("_NET_WM_STATE")) return placement;

  // Left, right, top, bottom.
  if (const auto edges = x11::read_numbers(window_, "_NET_FRAME_EXTENTS"); edges.size() == 4) {
    placement.area.x -= static_cast<int>(edges[0]);
    placement.area.y -= static_cast<int>(edges[2]);
  }
  const std::vector<long> states = x11::read_numbers(window_, "_NET_WM_STATE");
  const auto has = [&](const char* state) {
    return std::ranges::count(states, number_of(state)) > 0;
  };
  placement.maximised = has(kFullWidth) && has(kFullHeight);
  placement.full_screen = placement.full_screen || has(kFullScreen);
  return placement;
}

void X11Frame::ask_for_state(const char* state, bool on) const {
  constexpr long kFromApplication = 1;
  XEvent event{.xclient = {.type = ClientMessage,
                           .window = window_,
                           .message_type = atom("_NET_WM_STATE"),
                           .format = 32,
                           .data = {.l = {on ? 1 : 0, number_of(state), 0, kFromApplication}}}};
  x11::send_to_manager(event);
}

}  // namespace catfish::gui
