#pragma once

#include <vector>

#include "client/gui/base/speaker.hpp"

namespace catfish::gui::sounds {

/// Collects the notes of one short sound.
struct Track {
  std::vector<Note> notes;

  /// A wooden bar, struck.
  void chime(double start, double pitch, double length, double gain) {
    notes.push_back({Note::Instrument::Chime, start, length, gain, pitch});
  }
  /// A tone that slides from one pitch to another: a bubble upwards, a thud downwards.
  void glide(double start, double from, double to, double length, double gain) {
    notes.push_back({Note::Instrument::Glide, start, length, gain, from, to});
  }
  /// Noise, from dull at a brightness of 0 to a hiss at 1.
  void rustle(double start, double length, double brightness, double gain) {
    notes.push_back({Note::Instrument::Rustle, start, length, gain, 0, 0, brightness});
  }
};

}  // namespace catfish::gui::sounds
