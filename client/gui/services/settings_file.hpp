#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "client/gui/base/settings.hpp"

namespace catfish::gui {

/// Lines of `key = value`. Unknown keys are skipped. Throws std::runtime_error, naming the fault.
Settings parse_settings(std::string_view bytes);
std::string settings_text(const Settings& settings);

struct LoadedSettings {
  Settings settings;
  /// What was wrong with the file, which was then set aside under another name.
  std::optional<std::string> damage;
};

LoadedSettings load_settings(const std::filesystem::path& file);

}  // namespace catfish::gui
