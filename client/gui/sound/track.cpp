#include "client/gui/sound/track.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/gui/base/speaker.hpp"

namespace catfish::gui::sounds {
namespace {

constexpr double kCycle = 2 * std::numbers::pi;
constexpr double kAttackSeconds = 0.003;

}  // namespace

void Track::chime(double start, double pitch, double length, double gain) {
  add(start, length, gain, [pitch](double time) {
    const double phase = kCycle * pitch * time;
    return std::sin(phase) + 0.2 * std::sin(2 * phase) +
           0.3 * std::sin(4 * phase) * std::exp(-35 * time);
  });
}

void Track::glide(double start, double from, double to, double length, double gain) {
  add(start, length, gain, [=](double time) {
    return std::sin(kCycle * time * (from + (to - from) * time / (2 * length)));
  });
}

void Track::rustle(double start, double length, double brightness, double gain) {
  auto noise = static_cast<std::uint32_t>(mix_.size());
  double level = 0;
  add(start, length, gain, [&](double /*time*/) {
    noise = noise * 1664525U + 1013904223U;
    level += brightness * (noise / 2147483648.0 - 1 - level);
    return level;
  });
}

std::vector<std::int16_t> Track::samples() const {
  std::vector<std::int16_t> samples(mix_.size());
  // tanh rounds off a peak that would otherwise crackle.
  std::ranges::transform(mix_, samples.begin(), [](double level) {
    return static_cast<std::int16_t>(30000 * std::tanh(level));
  });
  return samples;
}

void Track::add(double start, double length, double gain,
                const std::function<double(double)>& wave) {
  const auto first = static_cast<std::size_t>(start * kSampleRate);
  const auto count = static_cast<std::size_t>(length * kSampleRate);
  mix_.resize(std::max(mix_.size(), first + count));
  for (std::size_t index = 0; index < count; ++index) {
    const double time = static_cast<double>(index) / kSampleRate;
    const double left = 1 - time / length;
    mix_[first + index] +=
        gain * std::min(time / kAttackSeconds, 1.0) * left * left * left * wave(time);
  }
}

}  // namespace catfish::gui::sounds
