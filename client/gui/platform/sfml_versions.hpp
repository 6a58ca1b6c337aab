#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Graphics.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

/// Everything in which SFML 2.5, 2.6 and 3 differ. The rest of this folder suits all three.
namespace catfish::gui::sfml {

struct Event {
  enum class Kind : std::uint8_t {
    Other,
    Closed,
    FocusLost,
    KeyDown,
    KeyUp,
    Text,
    PointerMoved,
    PointerLeft,
    ButtonDown,
    ButtonUp,
    Wheel,
  };

  Kind kind = Kind::Other;
  sf::Keyboard::Key key{};
  bool control = false;
  bool shift = false;
  char32_t character = 0;
  sf::Vector2i pixel;
  float notches = 0;
};

/// Only the left button and the vertical wheel count.
std::optional<Event> poll(sf::Window& window);
/// Without a size, the window fills the screen.
void open(sf::RenderWindow& window, std::optional<sf::Vector2u> size, const sf::String& title);
unsigned long x11_id(const sf::Window& window);
sf::Vector2u desktop_size();
void set_icon(sf::Window& window, unsigned side, const std::uint8_t* rgba);

bool load(sf::SoundBuffer& buffer, std::span<const std::int16_t> mono, unsigned rate);
bool resize(sf::Texture& texture, sf::Vector2u size);
bool resize(sf::RenderTexture& texture, sf::Vector2u size);

}  // namespace catfish::gui::sfml
