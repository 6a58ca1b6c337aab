#include "client/gui/platform/x11/keys.hpp"

#include <X11/XKBlib.h>

namespace catfish::gui::x11 {
namespace {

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

}  // namespace

std::optional<Key> key_of(XKeyEvent& event) {
  KeySym symbol = NoSymbol;
  XLookupString(&event, nullptr, 0, &symbol, nullptr);
  // The keypad's Home, arrows, Page Up, Page Down and End are numbered in the order of the others.
  if (symbol >= XK_KP_Home && symbol <= XK_KP_End) symbol -= XK_KP_Home - XK_Home;
  const bool control = (event.state & ControlMask) != 0;
  const bool shift = (event.state & ShiftMask) != 0;
  switch (symbol) {
    case XK_space: return Key::Space;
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
    case XK_Page_Up: return Key::PageUp;
    case XK_Page_Down: return Key::PageDown;
    case XK_BackSpace: return Key::Backspace;
    case XK_Delete:
    case XK_KP_Delete: return shift ? Key::Cut : Key::Delete;
    case XK_Insert:
    case XK_KP_Insert: return shortcut_of_insert(control, shift);
    case XK_F1: return Key::F1;
    case XK_F11: return Key::F11;
    default: return control ? shortcut_of(letter_on(event)) : std::nullopt;
  }
}

}  // namespace catfish::gui::x11
