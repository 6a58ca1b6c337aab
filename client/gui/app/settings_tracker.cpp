#include "client/gui/app/settings_tracker.hpp"

namespace catfish::gui {
namespace {

// Dragging a slider or the window's edge changes the settings many times a second.
constexpr Duration kSaveAfter{700};

}  // namespace

SettingsTracker::SettingsTracker(Settings on_disk, const Launch& launch)
    : on_disk_(std::move(on_disk)), current_(on_disk_) {
  if (launch.name) current_.name = *launch.name;
  if (launch.language) current_.language = launch.language;
  when_saved_ = current_;
}

std::optional<Settings> SettingsTracker::take_change_if_due(Time now) {
  if (current_ != when_saved_) save_at_ = std::min(save_at_, now + kSaveAfter);
  return now >= save_at_ ? take_change() : std::nullopt;
}

std::optional<Settings> SettingsTracker::take_change() {
  save_at_ = kNever;
  if (current_ == when_saved_) return std::nullopt;
  Settings next = current_;
  if (next.name == when_saved_.name) next.name = on_disk_.name;
  if (next.language == when_saved_.language) next.language = on_disk_.language;
  when_saved_ = current_;
  on_disk_ = std::move(next);
  return on_disk_;
}

}  // namespace catfish::gui
