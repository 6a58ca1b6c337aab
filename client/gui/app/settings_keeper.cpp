#include "client/gui/app/settings_keeper.hpp"

#include "common/os/files.hpp"

namespace catfish::gui {
namespace {

// Dragging a slider or the window's edge changes them many times a second.
constexpr Duration kSaveAfter{700};

}  // namespace

SettingsKeeper::SettingsKeeper(std::filesystem::path file, const Launch& launch)
    : file_(std::move(file)) {
  LoadedSettings loaded = load_settings(file_);
  damage_ = std::move(loaded.damage);
  current_ = on_disk_ = std::move(loaded.settings);
  if (launch.name) current_.name = *launch.name;
  if (launch.language) current_.language = launch.language;
  when_saved_ = current_;
}

void SettingsKeeper::save_if_due(Time now) {
  if (current_ != when_saved_) save_at_ = std::min(save_at_, now + kSaveAfter);
  if (now >= save_at_) save();
}

void SettingsKeeper::save() {
  save_at_ = kNever;
  if (current_ == when_saved_) return;
  Settings next = current_;
  if (next.name == when_saved_.name) next.name = on_disk_.name;
  if (next.language == when_saved_.language) next.language = on_disk_.language;
  when_saved_ = current_;
  on_disk_ = std::move(next);
  os::write_file_atomically(file_, settings_text(on_disk_));
}

}  // namespace catfish::gui
