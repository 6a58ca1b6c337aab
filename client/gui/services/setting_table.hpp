#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/gui/base/settings.hpp"

namespace catfish::gui {

/// How one setting is spelt in the file.
struct SettingRow {
  std::string key;
  std::string expected;  ///< For a message, in no language: "0–100".
  /// Returns false, and changes nothing, if the text is no value of this setting.
  std::function<bool(const std::string&, Settings&)> read;
  std::function<std::string(const Settings&)> write;
  bool is_free_text = false;
  bool has_default = true;  ///< If not, a new file leaves the row out.
};

/// A new setting needs only a field in Settings and a row here.
const std::vector<SettingRow>& setting_table();

}  // namespace catfish::gui
