#include "client/gui/sound/sounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <utility>

#include "client/gui/sound/track.hpp"

namespace catfish::gui::sounds {
namespace {

/// Step 0 is middle C, and five steps make an octave.
double pentatonic(unsigned step) {
  constexpr std::array<unsigned, 5> kSemitones = {0, 2, 4, 7, 9};
  const unsigned semitones = 12 * (step / 5) + kSemitones.at(step % 5);
  return 261.63 * std::exp2(semitones / 12.0);
}

Sound sound_of(std::string key, const std::function<void(Track&)>& score) {
  Track track;
  score(track);
  return {std::move(key), std::move(track.notes)};
}

/// Returns when the next note would be due.
double add_tune(Track& track, std::initializer_list<unsigned> steps, double beat, double gain) {
  double start = 0;
  for (const unsigned step : steps) {
    track.chime(start, pentatonic(step), 0.55, gain);
    start += beat;
  }
  return start;
}

}  // namespace

Sound deal() {
  return sound_of("deal", [](Track& track) {
    for (int card = 0; card < 16; ++card) track.rustle(card * 0.055, 0.06, 0.45, 0.4);
  });
}

Sound lay(std::uint32_t move) {
  const unsigned variant = move % kLayVariants;
  return sound_of("lay " + std::to_string(variant), [variant](Track& track) {
    track.rustle(0, 0.07, 0.3 + 0.04 * variant, 0.5);
    track.glide(0.004, 250 + 22.0 * variant, 140, 0.09, 0.32);
  });
}

Sound cast() {
  return sound_of("cast", [](Track& track) {
    track.rustle(0, 0.26, 0.8, 0.25);
    track.glide(0.33, 620, 240, 0.1, 0.3);
  });
}

Sound not_that_one() {
  return sound_of("not that one", [](Track& track) { add_tune(track, {4, 3}, 0.13, 0.14); });
}

Sound caught(std::uint32_t cards, bool ours) {
  const unsigned notes = std::clamp(cards, 2U, kMostCatchNotes);
  const std::string key = (ours ? "our catch " : "their catch ") + std::to_string(notes);
  return sound_of(key, [notes, ours](Track& track) {
    track.glide(0, 300, 950, 0.11, 0.3);
    track.rustle(0.02, 0.2 + 0.03 * notes, 0.2, 0.35);
    for (unsigned note = 0; note < notes; ++note) {
      track.chime(0.09 + 0.06 * note, pentatonic(note + (ours ? 5 : 0)), 0.4, ours ? 0.26 : 0.2);
    }
  });
}

Sound your_turn() {
  return sound_of("your turn", [](Track& track) { add_tune(track, {8, 10}, 0.09, 0.14); });
}

Sound come_back() {
  return sound_of("come back", [](Track& track) { add_tune(track, {8, 10, 13}, 0.11, 0.26); });
}

Sound last_card() {
  return sound_of("last card", [](Track& track) {
    for (const double start : {0.0, 0.17, 0.6, 0.77}) track.glide(start, 150, 70, 0.2, 0.6);
  });
}

Sound win() {
  return sound_of("win", [](Track& track) {
    const double end = add_tune(track, {5, 7, 8, 10, 8, 10, 12}, 0.12, 0.3);
    for (const unsigned step : {5U, 8U, 12U, 15U})
      track.chime(end + 0.06, pentatonic(step), 1.4, 0.17);
  });
}

Sound lose() {
  return sound_of("lose", [](Track& track) {
    const double end = add_tune(track, {8, 7, 5}, 0.24, 0.26);
    track.chime(end, pentatonic(4), 1.1, 0.26);
  });
}

Sound draw() {
  return sound_of("draw", [](Track& track) { add_tune(track, {5, 8, 5, 8}, 0.18, 0.26); });
}

Sound message() {
  return sound_of("message", [](Track& track) { track.glide(0, 520, 1100, 0.1, 0.25); });
}

}  // namespace catfish::gui::sounds
