#include "client/gui/platform/sfml_versions.hpp"

#if SFML_VERSION_MAJOR >= 3
#include <SFML/Audio/PlaybackDevice.hpp>
#else
#include <alc.h>
#endif

namespace catfish::gui::sfml {
namespace {

using enum Event::Kind;

template <typename KeyEvent>
Event key_event(Event::Kind kind, const KeyEvent& key) {
  return {.kind = kind, .key = key.code, .control = key.control && !key.alt, .shift = key.shift};
}

}  // namespace

#if SFML_VERSION_MAJOR >= 3

void open(sf::RenderWindow& window, sf::Vector2u size, const sf::String& title) {
  window.create(sf::VideoMode(size), title);
}

sf::WindowHandle handle_of(const sf::Window& window) {
  return window.getNativeHandle();
}

void set_icon(sf::Window& window, unsigned side, std::span<const std::uint8_t> rgba) {
  window.setIcon({side, side}, rgba.data());
}

std::optional<Event> poll(sf::Window& window) {
  const std::optional<sf::Event> event = window.pollEvent();
  if (!event) return std::nullopt;
  if (event->is<sf::Event::Closed>()) return Event{Closed};
  if (event->is<sf::Event::FocusGained>()) return Event{FocusChanged};
  if (event->is<sf::Event::FocusLost>()) return Event{FocusChanged};
  if (event->is<sf::Event::MouseLeft>()) return Event{MouseLeft};
  if (const auto* key = event->getIf<sf::Event::KeyPressed>()) return key_event(KeyPressed, *key);
  if (const auto* key = event->getIf<sf::Event::KeyReleased>()) return key_event(KeyReleased, *key);
  if (const auto* text = event->getIf<sf::Event::TextEntered>()) {
    return Event{.kind = TextEntered, .character = text->unicode};
  }
  if (const auto* mouse = event->getIf<sf::Event::MouseButtonPressed>()) {
    return Event{.kind = ButtonPressed, .button = mouse->button, .pixel = mouse->position};
  }
  if (const auto* mouse = event->getIf<sf::Event::MouseButtonReleased>()) {
    return Event{.kind = ButtonReleased, .button = mouse->button, .pixel = mouse->position};
  }
  if (const auto* mouse = event->getIf<sf::Event::MouseMoved>()) {
    return Event{.kind = MouseMoved, .pixel = mouse->position};
  }
  const auto* wheel = event->getIf<sf::Event::MouseWheelScrolled>();
  if (wheel == nullptr || wheel->wheel != sf::Mouse::Wheel::Vertical) return Event{};
  return Event{.kind = WheelScrolled, .pixel = wheel->position, .notches = wheel->delta};
}

bool has_audio_device() {
  // With no device, miniaudio falls back on a silent one of this name.
  const std::optional<std::string> device = sf::PlaybackDevice::getDevice();
  return device && *device != "NULL Playback Device";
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

void open(sf::RenderWindow& window, sf::Vector2u size, const sf::String& title) {
  window.create(sf::VideoMode(size.x, size.y), title);
}

sf::WindowHandle handle_of(const sf::Window& window) {
  return window.getSystemHandle();
}

void set_icon(sf::Window& window, unsigned side, std::span<const std::uint8_t> rgba) {
  window.setIcon(side, side, rgba.data());
}

std::optional<Event> poll(sf::Window& window) {
  sf::Event event{};
  if (!window.pollEvent(event)) return std::nullopt;
  switch (event.type) {
    case sf::Event::Closed: return Event{Closed};
    case sf::Event::GainedFocus:
    case sf::Event::LostFocus: return Event{FocusChanged};
    case sf::Event::MouseLeft: return Event{MouseLeft};
    case sf::Event::KeyPressed: return key_event(KeyPressed, event.key);
    case sf::Event::KeyReleased: return key_event(KeyReleased, event.key);
    case sf::Event::TextEntered: return Event{.kind = TextEntered, .character = event.text.unicode};
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      return Event{
          .kind = event.type == sf::Event::MouseButtonPressed ? ButtonPressed : ButtonReleased,
          .button = event.mouseButton.button,
          .pixel = {event.mouseButton.x, event.mouseButton.y}};
    case sf::Event::MouseMoved:
      return Event{.kind = MouseMoved, .pixel = {event.mouseMove.x, event.mouseMove.y}};
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return Event{};
      return Event{.kind = WheelScrolled,
                   .pixel = {event.mouseWheelScroll.x, event.mouseWheelScroll.y},
                   .notches = event.mouseWheelScroll.delta};
    default: return Event{};
  }
}

bool has_audio_device() {
  return alcGetCurrentContext() != nullptr;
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
