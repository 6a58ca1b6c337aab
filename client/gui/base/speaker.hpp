#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace catfish::gui {

inline constexpr unsigned kSampleRate = 44100;

/// Mono samples that are synthesised when first played, and then kept.
struct Sound {
  std::string key;  ///< Identifies the samples in the cache.
  std::function<std::vector<std::int16_t>()> synthesise;
};

/// Applies the volume and the mute of the settings, and is silent with no audio device.
class Speaker {
 public:
  virtual ~Speaker() = default;
  virtual void play(const Sound& sound) = 0;
};

}  // namespace catfish::gui
