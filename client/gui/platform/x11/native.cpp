#include "client/gui/platform/native.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "client/gui/platform/x11/input_method.hpp"
#include "client/gui/platform/x11/partial_swap.hpp"
#include "client/gui/platform/x11/primary_selection.hpp"
#include "client/gui/platform/x11/screen_saver.hpp"
#include "client/gui/platform/x11/window_states.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {

struct NativeWindow::State {
  explicit State(Window id) : window(id), primary(id), input_method(id), states(id) {}

  void read(XEvent& event, Events& events) {
    // Once the player has typed on, a late paste would land in the wrong place.
    if (event.type == KeyPress) primary.stop_waiting();
    if (input_method.read(event, events.inputs)) return;
    // A desktop's shortcut takes the keyboard for a moment, though the window keeps the focus.
    if (event.type == FocusOut && event.xfocus.mode == NotifyGrab) {
      events.inputs.emplace_back(input::Blurred{});
    }
    if (event.type == Expose) events.exposed = true;
    if (event.type == ConfigureNotify ||
        (event.type == PropertyNotify && event.xproperty.atom == x11::atom("_NET_WM_STATE"))) {
      events.placement_changed = true;
    }
    primary.read(event, events.inputs);
  }

  Window window;
  x11::PrimarySelection primary;
  x11::InputMethod input_method;
  x11::WindowStates states;
  bool has_partial_swap = x11::has_partial_swap();
  std::optional<x11::ScreenSaverInhibitor> screen_on;
};

NativeWindow::NativeWindow(sf::WindowHandle window, const Placement& placement, Area least)
    : state_(std::make_unique<State>(window)) {
  XSelectInput(x11::display(), window,
               ExposureMask | FocusChangeMask | StructureNotifyMask | PropertyChangeMask);
  XSizeHints sizes{.flags = PMinSize, .min_width = least.width, .min_height = least.height};
  XSetWMNormalHints(x11::display(), window, &sizes);
  // SFML gives the program's file name, and `catfish` is also the name of another program.
  std::string name = kWindowClass;
  XClassHint names{name.data(), name.data()};
  XSetClassHint(x11::display(), window, &names);
  // SFML 3 would ask a window manager for the focus even if that has died.
  if (!x11::manager_supports("_NET_ACTIVE_WINDOW")) {
    XSetInputFocus(x11::display(), window, RevertToPointerRoot, CurrentTime);
  }
  XSync(x11::display(), False);
  if (placement.maximised) state_->states.maximise();
  if (placement.full_screen) set_full_screen(true);
}

NativeWindow::~NativeWindow() = default;

NativeWindow::Events NativeWindow::poll() {
  Events events;
  do {
    while (XPending(x11::display()) > 0) {
      XEvent event{};
      XNextEvent(x11::display(), &event);
      state_->read(event, events);
    }
  } while (state_->input_method.send_waiting_key(events.inputs));
  return events;
}

// The window manager does the dragging, so our own frames go on.
void NativeWindow::while_dragged(const DragFrame& /*run_frame*/) {}

// The candidates are shown under the start of the field.
void NativeWindow::type_in(std::optional<Rect> field, Rect /*caret*/) {
  state_->input_method.type_in(field);
}

bool NativeWindow::has_focus() const {
  return state_->input_method.has_focus();
}

std::optional<std::string> NativeWindow::ask_for(Selection selection) {
  if (selection == Selection::Primary) {
    state_->primary.ask();
    return std::nullopt;
  }
  const sf::String copied = sf::Clipboard::getString();
  if (copied.isEmpty()) return std::nullopt;
  return text::encode(std::u32string(copied.begin(), copied.end()));
}

void NativeWindow::offer(Selection selection, const std::string& text) {
  if (selection == Selection::Primary) return state_->primary.offer(text);
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

void NativeWindow::set_title(const std::string& title) const {
  XChangeProperty(x11::display(), state_->window, x11::atom("_NET_WM_NAME"),
                  x11::atom("UTF8_STRING"), 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(title.data()),
                  static_cast<int>(title.size()));
}

void NativeWindow::set_urgent(bool urgent) const {
  state_->states.set_urgent(urgent);
}

bool NativeWindow::is_minimised() const {
  return state_->states.is_minimised();
}

bool NativeWindow::is_maximised() const {
  return state_->states.is_maximised();
}

void NativeWindow::set_full_screen(bool full_screen) {
  state_->states.set_full_screen(full_screen);
}

bool NativeWindow::is_full_screen() const {
  return state_->states.is_full_screen();
}

bool NativeWindow::has_partial_swap() const {
  return state_->has_partial_swap;
}

bool NativeWindow::swap_part(Area part, int window_height) const {
  return x11::swap_part(state_->window, part, window_height);
}

void NativeWindow::keep_screen_on(bool on) {
  if (!on) {
    state_->screen_on.reset();
  } else if (!state_->screen_on) {
    state_->screen_on.emplace();
  }
}

}  // namespace catfish::gui
