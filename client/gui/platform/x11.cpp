#include "client/gui/platform/x11.hpp"

#include <array>
#include <clocale>
#include <cstdlib>
#include <string_view>

#include "common/text/utf8.hpp"

// Xlib is included last, since it defines macros such as None.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace catfish::gui {
namespace {

std::optional<Key> key_of(KeySym symbol, bool control) {
  switch (symbol) {
    case XK_Return:
    case XK_KP_Enter: return Key::Enter;
    case XK_Escape: return Key::Escape;
    case XK_Tab:
    case XK_ISO_Left_Tab: return Key::Tab;
    case XK_Left: return Key::Left;
    case XK_Right: return Key::Right;
    case XK_Up: return Key::Up;
    case XK_Down: return Key::Down;
    case XK_Home: return Key::Home;
    case XK_End: return Key::End;
    case XK_BackSpace: return Key::Backspace;
    case XK_Delete: return Key::Delete;
    case XK_F11: return Key::F11;
    default:
      return control && symbol <= XK_z ? shortcut_of(static_cast<char>(symbol)) : std::nullopt;
  }
}

XIM open_input_method(Display* display) {
  const char* modifiers = std::getenv("XMODIFIERS");
  if (modifiers == nullptr || !std::string_view(modifiers).starts_with("@im=")) return nullptr;

  XSetLocaleModifiers("");
  XIM method = XOpenIM(display, nullptr, nullptr, nullptr);
  // This keeps SFML 2.5 from using the input method, which would take the keys that play a
  // card for its own use while pinyin is on.
  XSetLocaleModifiers("@im=none");
  return method;
}

}  // namespace

bool prepare_display() {
  // For titles and input methods Xlib needs a UTF-8 locale, and the user's may not be generated.
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1 || XSupportsLocale() == 0) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
  // This connection stays open, because a bare X server resets when its last client leaves, and
  // refuses the next one.
  static const Display* const kDisplay = XOpenDisplay(nullptr);
  return kDisplay != nullptr;
}

class X11Input::Connection {
 public:
  Connection(Display* display, Window window)
      : display_(display), window_(window), method_(open_input_method(display)) {
    XSelectInput(display_, window_, ExposureMask | FocusChangeMask);
    if (method_ == nullptr) return;
    // If the input method quits, Xlib destroys its objects, and we must not use them again.
    XIMCallback on_quit{reinterpret_cast<XPointer>(this), [](XIM, XPointer self, XPointer) {
                          reinterpret_cast<Connection*>(self)->method_ = nullptr;
                        }};
    XSetIMValues(method_, XNDestroyCallback, &on_quit, nullptr);
    child_ = XCreateWindow(display_, window_, 0, 0, 1, 1, 0, 0, InputOnly, nullptr, 0, nullptr);
    XSelectInput(display_, child_, KeyPressMask | KeyReleaseMask);
    XMapWindow(display_, child_);
    context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                         XNClientWindow, child_, XNFocusWindow, child_, nullptr);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  ~Connection() {
    if (has_context()) XDestroyIC(context_);
    if (method_ != nullptr) XCloseIM(method_);
    XCloseDisplay(display_);
  }

  Events poll(std::optional<Rect> field) {
    Events news;
    bool focus_moved = false;
    while (XPending(display_) > 0) {
      XEvent event{};
      XNextEvent(display_, &event);
      if (XFilterEvent(&event, None) != 0) continue;
      news.exposed = news.exposed || event.type == Expose;
      focus_moved = focus_moved || event.type == FocusIn || event.type == FocusOut;
      if (event.type == KeyPress && has_context()) read_key(event.xkey, news.inputs);
    }
    if (!has_context()) field.reset();
    if (child_ != 0 && (field != field_ || focus_moved)) direct_keyboard(field);
    return news;
  }

 private:
  bool has_context() const { return method_ != nullptr && context_ != nullptr; }

  void direct_keyboard(std::optional<Rect> field) {
    field_ = field;
    // The input method shows its candidates beside the focused window, so that moves to the field.
    if (field)
      XMoveWindow(display_, child_, static_cast<int>(field->x), static_cast<int>(field->bottom()));
    Window focused = 0;
    int unused = 0;
    XGetInputFocus(display_, &focused, &unused);
    const bool ours = focused == window_ || focused == child_;
    const Window wanted = field ? child_ : window_;
    if (ours && focused != wanted) XSetInputFocus(display_, wanted, RevertToParent, CurrentTime);
    if (has_context() && field && ours) {
      XSetICFocus(context_);
    } else if (has_context()) {
      XUnsetICFocus(context_);
    }
    XFlush(display_);
  }

  void read_key(XKeyEvent& event, std::vector<Input>& inputs) {
    std::array<char, 2048> bytes{};
    KeySym symbol = NoSymbol;
    int status = 0;
    const int size =
        Xutf8LookupString(context_, &event, bytes.data(), bytes.size(), &symbol, &status);
    const bool has_symbol = status == XLookupKeySym || status == XLookupBoth;
    if (const auto key =
            has_symbol ? key_of(symbol, (event.state & ControlMask) != 0) : std::nullopt) {
      inputs.emplace_back(input::KeyDown{*key, (event.state & ShiftMask) != 0});
      inputs.emplace_back(input::KeyUp{*key});
    }
    if (status != XLookupChars && status != XLookupBoth) return;
    for (const char32_t letter : text::decode({bytes.data(), static_cast<std::size_t>(size)})) {
      if (!text::is_control(letter)) inputs.emplace_back(input::Typed{letter});
    }
  }

  Display* display_;
  Window window_;
  XIM method_;
  Window child_ = 0;
  XIC context_ = nullptr;
  std::optional<Rect> field_;
};

X11Input::X11Input(unsigned long window) {
  if (Display* display = XOpenDisplay(nullptr))
    connection_ = std::make_unique<Connection>(display, window);
}

X11Input::~X11Input() = default;

X11Input::Events X11Input::poll(std::optional<Rect> field) {
  return connection_ ? connection_->poll(field) : Events();
}

}  // namespace catfish::gui
