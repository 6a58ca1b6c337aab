#include "client/gui/app/settings_tracker.hpp"

#include <utility>

namespace catfish::gui {
namespace {

// Dragging a slider or the window's edge changes the settings many times a second.
constexpr Duration kSaveAfter{700};

}  // namespace

SettingsTracker::SettingsTracker(Settings on_disk, const Launch& launch)
    : current_(std::move(on_disk)) {
  if (launch.name) current_.name = *launch.name;
  if (launch.language) current_.language = launch.language;
  when_saved_ = current_;
}

std::optional<effect::SaveSettings> SettingsTracker::take_change_if_due(Time now) {
  if (current_ != when_saved_) save_at_ = std::min(save_at_, now + kSaveAfter);
  return now >= save_at_ ? take_change() : std::nullopt;
}

std::optional<effect::SaveSettings> SettingsTracker::take_change() {
  save_at_ = kNever;
  if (current_ == when_saved_) return std::nullopt;
  return effect::SaveSettings{std::exchange(when_saved_, current_), current_};
}

}  // namespace catfish::gui
