#include "client/gui/platform/sfml_versions.hpp"

#if SFML_VERSION_MAJOR >= 3
#include <SFML/Audio/PlaybackDevice.hpp>
#else
#include <alc.h>
#endif

namespace catfish::gui::sfml {

#if SFML_VERSION_MAJOR >= 3

void drain_events(sf::Window& window) {
  while (window.pollEvent()) {
  }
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

void drain_events(sf::Window& window) {
  for (sf::Event event{}; window.pollEvent(event);) {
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
