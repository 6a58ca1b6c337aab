#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <list>
#include <map>

#include "client/gui/base/settings.hpp"
#include "client/gui/base/speaker.hpp"
#include "common/wire/time.hpp"

namespace catfish::gui {

class SfmlSpeaker final : public Speaker {
 public:
  explicit SfmlSpeaker(const Settings& settings) : settings_(&settings) {}

  void play(const Sound& sound) override;
  /// Lets go of the device after a long silence, since an open one keeps a mixer busy.
  void release_if_idle(Time now);

 private:
  void close_device();

  const Settings* settings_;
  bool has_no_device_ = false;
  Time release_at_ = kNever;
  std::map<std::string, sf::SoundBuffer> buffers_;
  std::list<sf::Sound> voices_;
};

}  // namespace catfish::gui
