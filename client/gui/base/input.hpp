#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/gui/base/geometry.hpp"

namespace catfish::gui {

/// No letter is a key for playing, because an input method takes letters before we see them.
enum class Key : std::uint8_t {
  Space,
  Enter,
  Escape,
  Tab,
  Left,
  Right,
  Up,
  Down,
  Home,
  End,
  PageUp,
  PageDown,
  Backspace,
  Delete,
  F1,
  F11,
  SelectAll,
  Copy,
  Cut,
  Paste,
};

/// What Ctrl with this letter does.
constexpr std::optional<Key> shortcut_of(char letter) {
  switch (letter) {
    case 'a': return Key::SelectAll;
    case 'c': return Key::Copy;
    case 'x': return Key::Cut;
    case 'v': return Key::Paste;
    default: return std::nullopt;
  }
}

/// What Insert does with these keys held.
constexpr std::optional<Key> shortcut_of_insert(bool control, bool shift) {
  if (control) return Key::Copy;
  return shift ? std::optional(Key::Paste) : std::nullopt;
}

namespace input {

struct KeyDown {
  Key key = Key::Space;
  bool shift = false;
  bool repeat = false;  ///< The key is being held.
};
struct KeyUp {
  Key key = Key::Space;
};
/// Never a control code.
struct Typed {
  char32_t character = 0;
};
/// The answer to Clipboard::ask_for().
struct Pasted {
  std::string text;
};
struct MiddleClick {
  Point at;
};
struct PointerMoved {
  Point at;
};
struct PointerDown {
  Point at;
};
struct PointerUp {
  Point at;
};
struct Scrolled {
  Point at;
  float notches = 0;  ///< Positive is up.
};
/// The window lost the keyboard, so whatever was held is let go.
struct Blurred {};

}  // namespace input

using Input = std::variant<input::KeyDown, input::KeyUp, input::Typed, input::Pasted,
                           input::MiddleClick, input::PointerMoved, input::PointerDown,
                           input::PointerUp, input::Scrolled, input::Blurred>;

/// Whether `event` is `key` going down, repeats included.
inline bool is_press(const Input& event, Key key) {
  const auto* down = std::get_if<input::KeyDown>(&event);
  return down != nullptr && down->key == key;
}

/// Returns -1 for Left, 1 for Right, and 0 for any other input.
inline int arrow_step(const Input& event) {
  return is_press(event, Key::Right) ? 1 : is_press(event, Key::Left) ? -1 : 0;
}

/// Whether `event` is Space or Enter going down, repeats included.
inline bool is_play_key(const Input& event) {
  return is_press(event, Key::Space) || is_press(event, Key::Enter);
}

/// Which of `count` things a typed digit picks. The key 1 picks index 0.
inline std::optional<std::uint32_t> digit_of(const Input& event, std::size_t count) {
  const auto* typed = std::get_if<input::Typed>(&event);
  if (typed == nullptr || typed->character < U'1' || typed->character > U'9') return std::nullopt;
  const std::uint32_t index = typed->character - U'1';
  return index < count ? std::optional(index) : std::nullopt;
}

/// Whether `event` ends a press: a key or the button goes up, or the window loses the keyboard.
inline bool is_release(const Input& event) {
  return std::holds_alternative<input::KeyUp>(event) ||
         std::holds_alternative<input::PointerUp>(event) ||
         std::holds_alternative<input::Blurred>(event);
}

}  // namespace catfish::gui
