#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace catfish::gui {

inline constexpr unsigned kSampleRate = 44100;

/// Times are in seconds, pitches in hertz.
struct Note {
  enum class Instrument : std::uint8_t { Chime, Glide, Rustle };

  Instrument instrument = Instrument::Chime;
  double start = 0;
  double length = 0;
  double gain = 0;
  double pitch = 0;       ///< Of a chime, and where a glide starts.
  double end_pitch = 0;   ///< Of a glide.
  double brightness = 0;  ///< Of a rustle.
};

/// It is synthesised when first played, and then kept.
struct Sound {
  std::string key;  ///< Identifies the samples in the cache.
  std::vector<Note> notes;
};

/// Applies the volume and the mute of the settings, and is silent with no audio device.
class Speaker {
 public:
  virtual ~Speaker() = default;
  virtual void play(const Sound& sound) = 0;
};

}  // namespace catfish::gui
