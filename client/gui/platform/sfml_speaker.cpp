#include "client/gui/platform/sfml_speaker.hpp"

#include <fcntl.h>

#include <sstream>

#include "client/gui/platform/sfml_versions.hpp"
#include "common/os/clock.hpp"
#include "common/os/descriptor.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kMostVoices = 8;
constexpr Duration kReleaseAfter = std::chrono::seconds(8);

/// While it lives, what the sound libraries write goes nowhere, and SFML's complaints are kept.
class SilencedStderr {
 public:
  SilencedStderr() : stderr_(::dup(STDERR_FILENO)), sfml_(sf::err().rdbuf(complaints_.rdbuf())) {
    const os::Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    ::dup2(nowhere.number(), STDERR_FILENO);
  }
  SilencedStderr(const SilencedStderr&) = delete;
  SilencedStderr& operator=(const SilencedStderr&) = delete;
  ~SilencedStderr() {
    ::dup2(stderr_.number(), STDERR_FILENO);
    sf::err().rdbuf(sfml_);
  }

  bool heard_failure() const { return complaints_.str().find("Failed") != std::string::npos; }

 private:
  os::Descriptor stderr_;
  std::ostringstream complaints_;
  std::streambuf* sfml_;
};

}  // namespace

void SfmlSpeaker::play(const Sound& sound) {
  if (settings_->muted || settings_->volume == 0 || has_no_device_) return;
  const SilencedStderr silenced;
  const auto [place, is_new] = buffers_.try_emplace(sound.key);
  if (is_new) sfml::load(place->second, sound.synthesise(), kSampleRate);
  if (voices_.size() == kMostVoices) voices_.pop_front();
  sf::Sound& voice = voices_.emplace_back(place->second);
  const float loudness = static_cast<float>(settings_->volume) / kMaxVolume;
  voice.setVolume(100 * loudness * loudness);
  voice.play();
  has_no_device_ = silenced.heard_failure();
  release_at_ = os::now() + kReleaseAfter;
  if (has_no_device_) close_device();
}

void SfmlSpeaker::release_if_idle(Time now) {
  if (now >= release_at_) close_device();
}

void SfmlSpeaker::close_device() {
  const SilencedStderr silenced;
  voices_.clear();
  buffers_.clear();
  release_at_ = kNever;
}

}  // namespace catfish::gui
