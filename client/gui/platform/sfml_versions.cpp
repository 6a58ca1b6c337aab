#include "client/gui/platform/sfml_versions.hpp"

namespace catfish::gui::sfml {

using Kind = Event::Kind;

#if SFML_VERSION_MAJOR >= 3

std::optional<Event> poll(sf::Window& window) {
  using E = sf::Event;
  const std::optional<E> event = window.pollEvent();
  if (!event) return std::nullopt;
  if (event->is<E::Closed>()) return Event{Kind::Closed};
  if (event->is<E::FocusLost>()) return Event{Kind::FocusLost};
  if (event->is<E::MouseLeft>()) return Event{Kind::PointerLeft};
  if (const auto* e = event->getIf<E::KeyPressed>())
    return Event{Kind::KeyDown, e->code, e->control, e->shift};
  if (const auto* e = event->getIf<E::KeyReleased>()) return Event{Kind::KeyUp, e->code};
  if (const auto* e = event->getIf<E::TextEntered>())
    return Event{.kind = Kind::Text, .character = e->unicode};
  if (const auto* e = event->getIf<E::MouseMoved>())
    return Event{.kind = Kind::PointerMoved, .pixel = e->position};
  if (const auto* e = event->getIf<E::MouseButtonPressed>();
      e && e->button == sf::Mouse::Button::Left) {
    return Event{.kind = Kind::ButtonDown, .pixel = e->position};
  }
  if (const auto* e = event->getIf<E::MouseButtonReleased>();
      e && e->button == sf::Mouse::Button::Left) {
    return Event{.kind = Kind::ButtonUp, .pixel = e->position};
  }
  if (const auto* e = event->getIf<E::MouseWheelScrolled>();
      e && e->wheel == sf::Mouse::Wheel::Vertical) {
    return Event{.kind = Kind::Wheel, .pixel = e->position, .notches = e->delta};
  }
  return Event{};
}

void open(sf::RenderWindow& window, std::optional<sf::Vector2u> size, const sf::String& title) {
  window.create(size ? sf::VideoMode(*size) : sf::VideoMode::getDesktopMode(), title,
                size ? sf::State::Windowed : sf::State::Fullscreen);
}

unsigned long x11_id(const sf::Window& window) {
  return window.getNativeHandle();
}

sf::Vector2u desktop_size() {
  return sf::VideoMode::getDesktopMode().size;
}

void set_icon(sf::Window& window, unsigned side, const std::uint8_t* rgba) {
  window.setIcon({side, side}, rgba);
}

bool load(sf::SoundBuffer& buffer, std::span<const std::int16_t> mono, unsigned rate) {
  return buffer.loadFromSamples(mono.data(), mono.size(), 1, rate, {sf::SoundChannel::Mono});
}

bool resize(sf::Texture& texture, sf::Vector2u size) {
  return texture.resize(size);
}

bool resize(sf::RenderTexture& texture, sf::Vector2u size) {
  return texture.resize(size);
}

#else

std::optional<Event> poll(sf::Window& window) {
  using E = sf::Event;
  E e{};
  if (!window.pollEvent(e)) return std::nullopt;
  switch (e.type) {
    case E::Closed: return Event{Kind::Closed};
    case E::LostFocus: return Event{Kind::FocusLost};
    case E::MouseLeft: return Event{Kind::PointerLeft};
    case E::KeyPressed: return Event{Kind::KeyDown, e.key.code, e.key.control, e.key.shift};
    case E::KeyReleased: return Event{Kind::KeyUp, e.key.code};
    case E::TextEntered: return Event{.kind = Kind::Text, .character = e.text.unicode};
    case E::MouseMoved:
      return Event{.kind = Kind::PointerMoved, .pixel = {e.mouseMove.x, e.mouseMove.y}};
    case E::MouseButtonPressed:
    case E::MouseButtonReleased:
      if (e.mouseButton.button != sf::Mouse::Left) return Event{};
      return Event{.kind = e.type == E::MouseButtonPressed ? Kind::ButtonDown : Kind::ButtonUp,
                   .pixel = {e.mouseButton.x, e.mouseButton.y}};
    case E::MouseWheelScrolled:
      if (e.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return Event{};
      return Event{.kind = Kind::Wheel,
                   .pixel = {e.mouseWheelScroll.x, e.mouseWheelScroll.y},
                   .notches = e.mouseWheelScroll.delta};
    default: return Event{};
  }
}

void open(sf::RenderWindow& window, std::optional<sf::Vector2u> size, const sf::String& title) {
  window.create(size ? sf::VideoMode(size->x, size->y) : sf::VideoMode::getDesktopMode(), title,
                size ? sf::Style::Default : sf::Style::Fullscreen);
}

unsigned long x11_id(const sf::Window& window) {
  return window.getSystemHandle();
}

sf::Vector2u desktop_size() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}

void set_icon(sf::Window& window, unsigned side, const std::uint8_t* rgba) {
  window.setIcon(side, side, rgba);
}

bool load(sf::SoundBuffer& buffer, std::span<const std::int16_t> mono, unsigned rate) {
  return buffer.loadFromSamples(mono.data(), mono.size(), 1, rate);
}

bool resize(sf::Texture& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}

bool resize(sf::RenderTexture& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}

#endif

}  // namespace catfish::gui::sfml
