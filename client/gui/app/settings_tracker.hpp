#pragma once

#include <optional>

#include "client/gui/base/settings.hpp"
#include "client/gui/model/effect.hpp"
#include "client/gui/model/launch.hpp"

namespace catfish::gui {

/// Holds the settings in force, and says when a change should be saved. What the command line
/// overrides is not saved.
class SettingsTracker {
 public:
  SettingsTracker(Settings on_disk, const Launch& launch);

  Settings& settings() { return current_; }

  /// What to write to the file, a short while after a change.
  std::optional<effect::SaveSettings> take_change_if_due(Time now);
  /// What to write to the file, if anything has changed since the last time.
  std::optional<effect::SaveSettings> take_change();

 private:
  Settings when_saved_;
  Settings current_;
  Time save_at_ = kNever;
};

}  // namespace catfish::gui
