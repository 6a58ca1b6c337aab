#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "client/gui/base/settings.hpp"

namespace catfish::gui {

struct LoadedSettings {
  Settings settings;
  std::vector<SettingsFault> faults;
};

/// A settings file that is there, but can't be read. what() is for a terminal.
class UnreadableSettings : public std::runtime_error {
 public:
  UnreadableSettings(SettingsFault fault, const std::string& cause)
      : std::runtime_error("the settings were not saved: " + cause), fault_(std::move(fault)) {}

  const SettingsFault& fault() const { return fault_; }

 private:
  SettingsFault fault_;
};

/// Lines of `key = value`, of which the last good one for a key counts. Unknown keys are skipped.
LoadedSettings parse_settings(std::string_view utf8);
/// `utf8` with the settings changed that differ between `before` and `after`. Every other line
/// stays, so another window's changes do too. An empty file gets every setting.
std::string with_changes(std::string_view utf8, const Settings& before, Settings after);

LoadedSettings load_settings(const std::filesystem::path& file);
/// Applies with_changes() to the file. Throws os::FileError, or UnreadableSettings; the file is
/// then left as it is.
void save_settings(const std::filesystem::path& file, const Settings& before,
                   const Settings& after);

}  // namespace catfish::gui
