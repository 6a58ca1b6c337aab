#include "client/gui/platform/x11/events.hpp"

#include <deque>
#include <utility>

#include "client/gui/platform/x11/keyboard.hpp"
#include "client/gui/platform/x11/selections.hpp"

namespace catfish::gui {
namespace {

using x11::display;

constexpr Duration kWaitForPaste{500};

bool is_new_action(const Input& input) {
  return std::holds_alternative<input::KeyDown>(input) ||
         std::holds_alternative<input::Typed>(input) ||
         std::holds_alternative<input::PointerDown>(input);
}

}  // namespace

class X11Events::Reader {
 public:
  explicit Reader(::Window window) : window_(window), keyboard_(window) {
    XSelectInput(display(), window_,
                 KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask |
                     PointerMotionMask | LeaveWindowMask | FocusChangeMask | StructureNotifyMask |
                     PropertyChangeMask);
    XWindowAttributes attributes{};
    XGetWindowAttributes(display(), window_, &attributes);
    resize(attributes.width, attributes.height);
  }

  std::optional<Input> next_input(std::optional<Rect> field, Time now) {
    now_ = now;
    keyboard_.type_in(field && focused_ ? std::optional(field->scaled(scale_)) : std::nullopt);
    // Events are read one at a time, because each input may change which field is typed in.
    while ((inputs_.empty() || selections_.is_asking()) && XPending(display()) > 0) {
      XEvent event{};
      XNextEvent(display(), &event);
      read(event);
    }
    if (inputs_.empty() || (selections_.is_asking() && now < hold_input_until_))
      return std::nullopt;
    Input input = std::move(inputs_.front());
    inputs_.pop_front();
    // Once the player has gone on, a late paste would land in the wrong place.
    if (is_new_action(input)) selections_.stop_asking();
    return input;
  }

  Changes take_changes() { return std::exchange(changes_, {}); }

  void ask_for(Selection selection) {
    selections_.ask_for(selection);
    hold_input_until_ = now_ + kWaitForPaste;
  }

  void offer(Selection selection, const std::string& text) { selections_.offer(selection, text); }

 private:
  void read(XEvent& event) {
    if (event.type == KeyPress || event.type == KeyRelease) return keyboard_.read(event, inputs_);
    if (XFilterEvent(&event, None) != False) return;
    if (std::optional<std::string> text = selections_.read(event)) {
      inputs_.emplace_front(input::Pasted{std::move(*text)});
    }
    if (event.type == Expose) changes_.exposed = true;
    if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
    if (event.xany.window == window_) read_window_event(event);
  }

  void read_window_event(XEvent& event) {
    switch (event.type) {
      case ButtonPress: return read_button(event.xbutton);
      case ButtonRelease:
        if (event.xbutton.button == Button1)
          inputs_.emplace_back(input::PointerUp{at(event.xbutton)});
        return;
      case MotionNotify: inputs_.emplace_back(input::PointerMoved{at(event.xmotion)}); return;
      case LeaveNotify:
        // While the button is down, the pointer may leave the window without ending the drag.
        if (event.xcrossing.mode == NotifyNormal && event.xcrossing.detail != NotifyInferior &&
            (event.xcrossing.state & Button1Mask) == 0) {
          inputs_.emplace_back(input::PointerMoved{{-1, -1}});
        }
        return;
      case FocusIn:
      case FocusOut: return read_focus(event.xfocus);
      case ConfigureNotify:
        changes_.placement_changed = true;
        return resize(event.xconfigure.width, event.xconfigure.height);
      case PropertyNotify:
        if (event.xproperty.atom == x11::atom("_NET_WM_STATE")) changes_.placement_changed = true;
        return;
      case ClientMessage: return read_message(event);
      default: return;
    }
  }

  void read_button(const XButtonEvent& event) {
    switch (event.button) {
      case Button1: inputs_.emplace_back(input::PointerDown{at(event)}); return;
      case Button2: inputs_.emplace_back(input::MiddleClick{at(event)}); return;
      case Button4: inputs_.emplace_back(input::Scrolled{at(event), 1}); return;
      case Button5: inputs_.emplace_back(input::Scrolled{at(event), -1}); return;
      default: return;
    }
  }

  void read_focus(const XFocusChangeEvent& event) {
    if (event.detail == NotifyInferior) return;
    if (event.type == FocusOut) {
      keyboard_.release_all();
      inputs_.emplace_back(input::Blurred{});
    }
    // A desktop's shortcut grabs the keyboard for a moment, and the window stays in front.
    if (event.mode == NotifyGrab || event.mode == NotifyUngrab) return;
    focused_ = event.type == FocusIn;
    changes_.focused = focused_;
  }

  void read_message(XEvent& event) {
    if (event.xclient.message_type != x11::atom("WM_PROTOCOLS")) return;
    const auto protocol = static_cast<Atom>(event.xclient.data.l[0]);
    if (protocol == x11::atom("WM_DELETE_WINDOW")) changes_.close_asked = true;
    if (protocol == x11::atom("_NET_WM_PING")) {
      event.xclient.window = x11::root();
      x11::send_to_manager(event);
    }
  }

  void resize(int width, int height) {
    changes_.size = Size{static_cast<float>(width), static_cast<float>(height)};
    scale_ = pixels_per_unit(*changes_.size);
  }

  template <typename PointerEvent>
  Point at(const PointerEvent& event) const {
    return Point{static_cast<float>(event.x), static_cast<float>(event.y)} * (1 / scale_);
  }

  ::Window window_;
  x11::Keyboard keyboard_;
  x11::Selections selections_;
  std::deque<Input> inputs_;
  Changes changes_;
  float scale_ = 1;
  bool focused_ = false;
  Time now_{};
  Time hold_input_until_{};
};

X11Events::X11Events(unsigned long window) : reader_(std::make_unique<Reader>(window)) {}

X11Events::~X11Events() = default;

std::optional<Input> X11Events::next_input(std::optional<Rect> field, Time now) {
  return reader_->next_input(field, now);
}

X11Events::Changes X11Events::take_changes() {
  return reader_->take_changes();
}

void X11Events::ask_for(Selection selection) {
  reader_->ask_for(selection);
}

void X11Events::offer(Selection selection, const std::string& text) {
  reader_->offer(selection, text);
}

}  // namespace catfish::gui
