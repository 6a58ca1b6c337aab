#include "client/gui/platform/sfml_speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <mutex>

#include "client/gui/platform/sfml_versions.hpp"
#include "client/gui/sound/synthesiser.hpp"
#include "common/os/clock.hpp"
#include "common/os/process.hpp"
#include "common/os/standard_streams.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kMostVoices = 8;
// An open device keeps a mixer busy.
constexpr Duration kReleaseAfter = std::chrono::seconds(8);
constexpr Duration kLookForDeviceEvery = std::chrono::seconds(3);
constexpr Duration kTooLateToPlay = std::chrono::seconds(1);
constexpr Duration kWaitToClose = std::chrono::seconds(1);

}  // namespace

struct SoundRequest {
  Sound sound;
  float volume = 0;
  Time made_at;
};

/// SFML keeps the device open for as long as one of its sounds or buffers exists.
class AudioDevice {
 public:
  void play(const SoundRequest& request) {
    const auto [place, is_new] = buffers_.try_emplace(request.sound.key);
    if (is_new) sfml::load(place->second, sounds::synthesise(request.sound), kSampleRate);
    if (voices_.size() == kMostVoices) voices_.pop_front();
    sf::Sound& voice = voices_.emplace_back(place->second);
    voice.setVolume(request.volume);
    voice.play();
  }

 private:
  sf::SoundBuffer no_samples_;
  sf::Sound opener_{no_samples_};
  std::map<std::string, sf::SoundBuffer> buffers_;
  std::list<sf::Sound> voices_;
};

class SfmlSpeaker::Player {
 public:
  void post(SoundRequest request) {
    const std::scoped_lock lock(mutex_);
    if (requests_.size() == kMostVoices) requests_.pop_front();
    requests_.push_back(std::move(request));
    changed_.notify_one();
  }

  void stop() {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
    changed_.notify_one();
  }

  void restore_stderr() const { stderr_.restore(); }

  void run() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
      changed_.wait_for(lock, kReleaseAfter, [this] { return stopping_ || !requests_.empty(); });
      const std::deque<SoundRequest> requests = std::exchange(requests_, {});
      lock.unlock();
      if (requests.empty()) device_.reset();
      for (const SoundRequest& request : requests) play(request);
      lock.lock();
    }
    lock.unlock();
    device_.reset();
  }

 private:
  void play(const SoundRequest& request) {
    if (!device_ && os::now() >= look_for_device_at_) open_device();
    if (device_ && os::now() - request.made_at < kTooLateToPlay) device_->play(request);
  }

  void open_device() {
    // ALSA and JACK write a screenful to stderr about each device that they don't find.
    stderr_.silence();
    device_.emplace();
    if (!sfml::has_audio_device()) {
      device_.reset();
      look_for_device_at_ = os::now() + kLookForDeviceEvery;
    }
    restore_stderr();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<SoundRequest> requests_;
  bool stopping_ = false;

  os::ErrorSilencer stderr_;
  std::optional<AudioDevice> device_;
  Time look_for_device_at_{};
};

SfmlSpeaker::SfmlSpeaker(const Settings& settings)
    : settings_(&settings), player_(std::make_shared<Player>()) {
  std::packaged_task<void()> task([player = player_] { player->run(); });
  finished_ = task.get_future();
  thread_ = std::thread(std::move(task));
}

SfmlSpeaker::~SfmlSpeaker() {
  player_->stop();
  if (finished_.wait_for(kWaitToClose) == std::future_status::ready) {
    thread_.join();
    return;
  }
  thread_.detach();
  player_->restore_stderr();
  // The sound library's own clean-up at exit would wait for the stuck thread, so it is skipped.
  os::skip_clean_up_at_exit();
}

void SfmlSpeaker::play(const Sound& sound) {
  if (settings_->muted || settings_->volume == 0) return;
  const float loudness = static_cast<float>(settings_->volume) / kMaxVolume;
  player_->post({sound, 100 * loudness * loudness, os::now()});
}

}  // namespace catfish::gui
