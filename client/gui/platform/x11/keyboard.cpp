#include <array>
#include <utility>

#include "common/text/utf8.hpp"

// clang-format off
#include "client/gui/platform/x11/keyboard.hpp"
#include <X11/XKBlib.h>
// clang-format on

namespace catfish::gui::x11 {
namespace {

// Xlib's own input method, which does dead keys and Compose.
constexpr const char* kBuiltInMethod = "@im=none";

/// The Latin letter on a key: in the layout in use, or in another that is set up, or on a US
/// keyboard.
char letter_on(const XKeyEvent& event) {
  const int in_use = XkbGroupForCoreState(event.state);
  for (const int group : {in_use, 0, 1, 2, 3}) {
    const KeySym symbol =
        XkbKeycodeToKeysym(display(), static_cast<KeyCode>(event.keycode), group, 0);
    if (symbol != NoSymbol && symbol <= XK_asciitilde) return static_cast<char>(symbol);
  }
  switch (event.keycode) {
    case 38: return 'a';
    case 53: return 'x';
    case 54: return 'c';
    case 55: return 'v';
    default: return 0;
  }
}

std::optional<Key> key_of(XKeyEvent& event) {
  KeySym symbol = NoSymbol;
  XLookupString(&event, nullptr, 0, &symbol, nullptr);
  const bool control = (event.state & ControlMask) != 0;
  const bool shift = (event.state & ShiftMask) != 0;
  switch (symbol) {
    case XK_space: return Key::Space;
    case XK_Return:
    case XK_KP_Enter: return Key::Enter;
    case XK_Escape: return Key::Escape;
    case XK_Tab:
    case XK_ISO_Left_Tab: return Key::Tab;
    case XK_Left:
    case XK_KP_Left: return Key::Left;
    case XK_Right:
    case XK_KP_Right: return Key::Right;
    case XK_Up:
    case XK_KP_Up: return Key::Up;
    case XK_Down:
    case XK_KP_Down: return Key::Down;
    case XK_Home:
    case XK_KP_Home: return Key::Home;
    case XK_End:
    case XK_KP_End: return Key::End;
    case XK_Page_Up:
    case XK_KP_Page_Up: return Key::PageUp;
    case XK_Page_Down:
    case XK_KP_Page_Down: return Key::PageDown;
    case XK_BackSpace: return Key::Backspace;
    case XK_Delete:
    case XK_KP_Delete: return shift ? Key::Cut : Key::Delete;
    case XK_Insert:
    case XK_KP_Insert:
      if (control) return Key::Copy;
      return shift ? std::optional(Key::Paste) : std::nullopt;
    case XK_F1: return Key::F1;
    case XK_F11: return Key::F11;
    default: return control ? shortcut_of(letter_on(event)) : std::nullopt;
  }
}

}  // namespace

Keyboard::Keyboard(::Window window) : window_(window), caret_(create_unseen_window(window, 1)) {
  // A held key then repeats its press, with no releases between.
  XkbSetDetectableAutoRepeat(display(), True, nullptr);
  XMapWindow(display(), caret_);
  open_input_method("");
  if (context_ == nullptr) open_input_method(kBuiltInMethod);
  // SFML 2.5 opens whichever method was named last, and has no use for the user's.
  XSetLocaleModifiers(kBuiltInMethod);
}

Keyboard::~Keyboard() {
  if (context_ != nullptr) XDestroyIC(context_);
  if (method_ != nullptr) XCloseIM(method_);
}

void Keyboard::open_input_method(const char* modifiers) {
  if (method_ != nullptr) XCloseIM(method_);
  XSetLocaleModifiers(modifiers);
  method_ = XOpenIM(display(), nullptr, nullptr, nullptr);
  if (method_ == nullptr) return;
  // If the input method quits, Xlib destroys its objects, and we must not use them again.
  XIMCallback on_quit{reinterpret_cast<XPointer>(this), [](XIM, XPointer data, XPointer) {
                        auto* self = reinterpret_cast<Keyboard*>(data);
                        self->method_ = nullptr;
                        self->context_ = nullptr;
                        self->method_quit_ = true;
                      }};
  XSetIMValues(method_, XNDestroyCallback, &on_quit, nullptr);
  context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow,
                       caret_, XNFocusWindow, caret_, nullptr);
  field_.reset();
}

void Keyboard::type_in(std::optional<Rect> field) {
  if (std::exchange(method_quit_, false)) open_input_method(kBuiltInMethod);
  if (std::exchange(field_, field) == field || context_ == nullptr) return;
  if (!field) return XUnsetICFocus(context_);
  XMoveWindow(display(), caret_, static_cast<int>(field->x), static_cast<int>(field->bottom()));
  XSetICFocus(context_);
}

void Keyboard::read(XEvent& event, std::deque<Input>& inputs) {
  XKeyEvent& key = event.xkey;
  const bool is_down = event.type == KeyPress;
  // What the input method hands back is addressed to the caret's window instead.
  if (key.window == window_) {
    repeating_[key.keycode] = is_down && held_[key.keycode];
    held_[key.keycode] = is_down;
    if (const auto released = is_down ? std::nullopt : key_of(key)) {
      inputs.emplace_back(input::KeyUp{*released});
    }
    if (field_) key.window = caret_;
  }
  if (key.window == caret_ && XFilterEvent(&event, None) != False) return;
  if (is_down) read_press(key, inputs);
}

void Keyboard::read_press(XKeyEvent& event, std::deque<Input>& inputs) {
  // Text that the input method has composed comes with no key code.
  const bool is_composed = event.keycode == 0;
  if (const std::optional<Key> key = is_composed ? std::nullopt : key_of(event)) {
    inputs.emplace_back(
        input::KeyDown{*key, (event.state & ShiftMask) != 0, repeating_[event.keycode]});
    // The release may have come while the input method had the press.
    if (!held_[event.keycode]) inputs.emplace_back(input::KeyUp{*key});
  }
  if (context_ == nullptr || (!is_composed && (event.state & ControlMask) != 0)) return;
  std::array<char, 2048> bytes{};
  int status = 0;
  const int size =
      Xutf8LookupString(context_, &event, bytes.data(), bytes.size(), nullptr, &status);
  if (status != XLookupChars && status != XLookupBoth) return;
  for (const char32_t letter : text::decode({bytes.data(), static_cast<std::size_t>(size)})) {
    if (!text::is_control(letter)) inputs.emplace_back(input::Typed{letter});
  }
}

}  // namespace catfish::gui::x11
