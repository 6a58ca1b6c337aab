#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace catfish::gui::sounds {

/// A few instruments mixed into one short recording. Times are in seconds, pitches in hertz.
class Track {
 public:
  /// A wooden bar, struck.
  void chime(double start, double pitch, double length, double gain);
  /// A tone that slides from one pitch to another: a bubble upwards, a thud downwards.
  void glide(double start, double from, double to, double length, double gain);
  /// Noise, from dull at a brightness of 0 to a hiss at 1.
  void rustle(double start, double length, double brightness, double gain);

  std::vector<std::int16_t> samples() const;

 private:
  /// Adds `wave`, a function of the time since `start`, fading in and out so that nothing clicks.
  void add(double start, double length, double gain, const std::function<double(double)>& wave);

  std::vector<double> mix_;
};

}  // namespace catfish::gui::sounds
