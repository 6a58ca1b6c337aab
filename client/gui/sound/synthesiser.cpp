#include "client/gui/sound/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace catfish::gui::sounds {
namespace {

constexpr double kCycle = 2 * std::numbers::pi;
constexpr double kAttackSeconds = 0.003;

/// A function of the time since the note began.
std::function<double(double)> wave_of(const Note& note, std::uint32_t seed) {
  switch (note.instrument) {
    case Note::Instrument::Chime:
      return [note](double time) {
        const double phase = kCycle * note.pitch * time;
        return std::sin(phase) + 0.2 * std::sin(2 * phase) +
               0.3 * std::sin(4 * phase) * std::exp(-35 * time);
      };
    case Note::Instrument::Glide:
      return [note](double time) {
        const double rise = (note.end_pitch - note.pitch) * time / (2 * note.length);
        return std::sin(kCycle * time * (note.pitch + rise));
      };
    case Note::Instrument::Rustle: break;
  }
  return [note, noise = seed, level = 0.0](double /*time*/) mutable {
    noise = noise * 1664525U + 1013904223U;
    level += note.brightness * (noise / 2147483648.0 - 1 - level);
    return level;
  };
}

/// Fades the note in and out, so that nothing clicks.
void mix_in(std::vector<double>& mix, const Note& note) {
  const std::function<double(double)> wave = wave_of(note, static_cast<std::uint32_t>(mix.size()));
  const auto first = static_cast<std::size_t>(note.start * kSampleRate);
  const auto count = static_cast<std::size_t>(note.length * kSampleRate);
  mix.resize(std::max(mix.size(), first + count));
  for (std::size_t index = 0; index < count; ++index) {
    const double time = static_cast<double>(index) / kSampleRate;
    const double left = 1 - time / note.length;
    mix[first + index] +=
        note.gain * std::min(time / kAttackSeconds, 1.0) * left * left * left * wave(time);
  }
}

}  // namespace

std::vector<std::int16_t> synthesise(const Sound& sound) {
  std::vector<double> mix;
  for (const Note& note : sound.notes) mix_in(mix, note);
  std::vector<std::int16_t> samples(mix.size());
  // tanh rounds off a peak that would otherwise crackle.
  std::ranges::transform(mix, samples.begin(), [](double level) {
    return static_cast<std::int16_t>(30000 * std::tanh(level));
  });
  return samples;
}

}  // namespace catfish::gui::sounds
