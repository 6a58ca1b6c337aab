#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Graphics.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

/// Everything in which SFML 2.5, 2.6 and 3 differ. The rest of this folder suits all three.
namespace catfish::gui::sfml {

/// An event of SFML's. Only the fields of its kind are set.
struct Event {
  enum class Kind : std::uint8_t {
    Other,
    Closed,
    FocusChanged,
    KeyPressed,
    KeyReleased,
    TextEntered,
    ButtonPressed,
    ButtonReleased,
    MouseMoved,
    MouseLeft,
    WheelScrolled,
  };

  Kind kind = Kind::Other;
  sf::Keyboard::Key key = sf::Keyboard::Key::Unknown;
  bool control = false;  ///< Not with Alt, since the two together are AltGr on some systems.
  bool shift = false;
  char32_t character = 0;
  sf::Mouse::Button button = sf::Mouse::Button::Left;
  sf::Vector2i pixel;
  float notches = 0;
};

void open(sf::RenderWindow& window, sf::Vector2u size, const sf::String& title);
sf::WindowHandle handle_of(const sf::Window& window);
void set_icon(sf::Window& window, unsigned side, std::span<const std::uint8_t> rgba);
std::optional<Event> poll(sf::Window& window);

/// Whether the sounds that exist on this thread have a real device to play on.
bool has_audio_device();

bool load(sf::SoundBuffer& buffer, std::span<const std::int16_t> mono, unsigned rate);
bool resize(sf::Texture& texture, sf::Vector2u size);
bool resize(sf::RenderTexture& texture, sf::Vector2u size);

}  // namespace catfish::gui::sfml
