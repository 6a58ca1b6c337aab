#pragma once

#include "client/gui/app/launch.hpp"
#include "client/gui/app/settings_file.hpp"

namespace catfish::gui {

/// Holds the settings in force, and saves them soon after they change. What the command line
/// overrides is not saved.
class SettingsKeeper {
 public:
  SettingsKeeper(std::filesystem::path file, const Launch& launch);

  Settings& settings() { return current_; }
  const std::optional<std::string>& damage() const { return damage_; }

  /// Throws std::runtime_error, once for each change that can't be saved.
  void save_if_due(Time now);
  void save();

 private:
  std::filesystem::path file_;
  std::optional<std::string> damage_;
  Settings on_disk_;
  Settings when_saved_;
  Settings current_;
  Time save_at_ = kNever;
};

}  // namespace catfish::gui
