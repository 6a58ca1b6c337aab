#include "client/gui/platform/sfml_input.hpp"

#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

std::optional<Key> key_of(const sfml::Event& event) {
  using Code = sf::Keyboard::Key;
  if (event.control && event.key >= Code::A && event.key <= Code::Z) {
    return shortcut_of(
        static_cast<char>('a' + static_cast<int>(event.key) - static_cast<int>(Code::A)));
  }
  switch (event.key) {
    case Code::Space: return Key::Space;
    case Code::Enter: return Key::Enter;
    case Code::Escape: return Key::Escape;
    case Code::Tab: return Key::Tab;
    case Code::Left:
    case Code::Numpad4: return Key::Left;
    case Code::Right:
    case Code::Numpad6: return Key::Right;
    case Code::Up:
    case Code::Numpad8: return Key::Up;
    case Code::Down:
    case Code::Numpad2: return Key::Down;
    case Code::Home:
    case Code::Numpad7: return Key::Home;
    case Code::End:
    case Code::Numpad1: return Key::End;
    case Code::PageUp:
    case Code::Numpad9: return Key::PageUp;
    case Code::PageDown:
    case Code::Numpad3: return Key::PageDown;
    case Code::Backspace: return Key::Backspace;
    case Code::Delete: return event.shift ? Key::Cut : Key::Delete;
    case Code::Insert: return shortcut_of_insert(event.control, event.shift);
    case Code::F1: return Key::F1;
    case Code::F11: return Key::F11;
    default: return std::nullopt;
  }
}

bool is_typed_digit(const std::optional<sfml::Event>& event) {
  return event && event->character >= U'0' && event->character <= U'9';
}

bool is_printable(char32_t character) {
  // With no input method, SFML on X11 passes off the first byte of a UTF-8 sequence as a character.
  return !text::encode({&character, 1}).empty() && !text::is_control(character);
}

}  // namespace

std::optional<Input> input_of(const sfml::Event& event, const std::optional<sfml::Event>& next,
                              float scale) {
  using enum sfml::Event::Kind;
  const std::optional<Key> key = key_of(event);
  const bool is_left = event.button == sf::Mouse::Button::Left;
  const Point at =
      Point{static_cast<float>(event.pixel.x), static_cast<float>(event.pixel.y)} * (1 / scale);
  // SFML doesn't tell whether Num Lock is on, but if it is, a digit follows a key of the keypad.
  if (event.kind == KeyPressed && key && !is_typed_digit(next)) {
    return input::KeyDown{*key, event.shift};
  }
  if (event.kind == KeyReleased && key) return input::KeyUp{*key};
  if (event.kind == TextEntered && is_printable(event.character)) {
    return input::Typed{event.character};
  }
  if (event.kind == ButtonPressed && is_left) return input::PointerDown{at};
  if (event.kind == ButtonPressed && event.button == sf::Mouse::Button::Middle) {
    return input::MiddleClick{at};
  }
  if (event.kind == ButtonReleased && is_left) return input::PointerUp{at};
  if (event.kind == MouseMoved) return input::PointerMoved{at};
  // While the button is down, the pointer may leave the window without ending the drag.
  if (event.kind == MouseLeft && !sf::Mouse::isButtonPressed(sf::Mouse::Button::Left)) {
    return input::PointerMoved{{-1, -1}};
  }
  if (event.kind == WheelScrolled) return input::Scrolled{at, event.notches};
  return std::nullopt;
}

}  // namespace catfish::gui
