#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Graphics.hpp>
#include <cstdint>
#include <span>
#include <string>

/// Everything in which SFML 2.5, 2.6 and 3 differ. The rest of this folder suits all three.
namespace catfish::gui::sfml {

/// Discards SFML's events, since we read input from X11 ourselves. They must still be polled,
/// because that is how SFML learns that the window was resized.
void drain_events(sf::Window& window);
/// Whether the sounds that exist on this thread have a real device to play on.
bool has_audio_device();

bool load(sf::SoundBuffer& buffer, std::span<const std::int16_t> mono, unsigned rate);
bool resize(sf::Texture& texture, sf::Vector2u size);
bool resize(sf::RenderTexture& texture, sf::Vector2u size);

}  // namespace catfish::gui::sfml
