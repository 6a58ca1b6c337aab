#pragma once

#include <future>
#include <memory>
#include <thread>

#include "client/gui/base/settings.hpp"
#include "client/gui/base/speaker.hpp"

namespace catfish::gui {

/// Plays on a thread of its own, because a sound server can take any time to answer.
class SfmlSpeaker final : public Speaker {
 public:
  explicit SfmlSpeaker(const Settings& settings);
  /// Waits only a moment for the device to close.
  ~SfmlSpeaker() override;
  SfmlSpeaker(const SfmlSpeaker&) = delete;
  SfmlSpeaker& operator=(const SfmlSpeaker&) = delete;

  void play(const Sound& sound) override;

 private:
  class Player;

  const Settings* settings_;
  std::shared_ptr<Player> player_;
  std::future<void> finished_;
  std::thread thread_;
};

}  // namespace catfish::gui
