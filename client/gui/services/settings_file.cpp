#include "client/gui/services/settings_file.hpp"

#include <algorithm>
#include <ranges>

#include "client/gui/services/ini_lines.hpp"
#include "client/gui/services/setting_table.hpp"
#include "common/os/file_lock.hpp"
#include "common/os/files.hpp"
#include "common/text/encoding.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kLongestQuote = 40;

/// Empty if there is no file. Throws UnreadableSettings.
std::string read_settings_text(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found) {
    return {};
  }
  using enum SettingsFault::Kind;
  try {
    return text::to_utf8(os::read_file(file, kLargestSettingsKib * 1024));
  } catch (const os::FileError& error) {
    throw UnreadableSettings({.kind = Unreadable, .cause = error.code()}, error.what());
  } catch (const text::EncodingError& error) {
    throw UnreadableSettings({.kind = NotUtf8, .line = error.line()},
                             "line " + std::to_string(error.line()) + " of " +
                                 text::printable(file.string()) + " is not UTF-8 text");
  } catch (const std::runtime_error& error) {
    throw UnreadableSettings({.kind = TooLarge}, error.what());
  }
}

/// Our addresses, plus those that another window has added since `before`. Theirs come just after
/// our newest.
std::vector<std::string> merged_addresses(const std::vector<std::string>& on_disk,
                                          const std::vector<std::string>& before,
                                          std::vector<std::string> ours) {
  for (const std::string& address : std::views::reverse(on_disk)) {
    if (std::ranges::count(before, address) + std::ranges::count(ours, address) > 0) continue;
    ours.insert(ours.begin() + (ours.empty() ? 0 : 1), address);
  }
  ours.resize(std::min(ours.size(), kRecentAddresses));
  return ours;
}

void set_ini_value(std::vector<IniLine>& lines, const SettingRow& row, const std::string& value) {
  if (std::ranges::count(lines, row.key, &IniLine::key) == 0) lines.push_back({.key = row.key});
  for (IniLine& line : lines) {
    if (line.key != row.key) continue;
    const std::string comment = read_ini_value(line.rest, row.is_free_text).comment;
    line.text = write_ini_line(row.key, {value, comment}, row.is_free_text);
  }
}

}  // namespace

LoadedSettings parse_settings(std::string_view utf8) {
  LoadedSettings loaded;
  std::size_t number = 0;
  for (const IniLine& line : split_ini_lines(utf8)) {
    ++number;
    const auto report = [&](SettingsFault::Kind kind, const std::string& expected = {}) {
      loaded.faults.push_back(
          {kind, number, text::printable(text::trim(line.text), kLongestQuote), expected});
    };
    using enum SettingsFault::Kind;
    if (line.is_faulty) report(NotASetting);
    const auto row = std::ranges::find(setting_table(), line.key, &SettingRow::key);
    if (row == setting_table().end()) continue;
    const IniValue value = read_ini_value(line.rest, row->is_free_text);
    if (!row->read(value.text, loaded.settings)) {
      report(row->is_free_text ? BadName : BadValue, row->expected);
    } else if (value.may_hold_comment) {
      report(UnclearComment);
    }
  }
  return loaded;
}

std::string with_changes(std::string_view utf8, const Settings& before, Settings after) {
  if (after.recent_addresses != before.recent_addresses) {
    after.recent_addresses = merged_addresses(parse_settings(utf8).settings.recent_addresses,
                                              before.recent_addresses, after.recent_addresses);
  }
  std::vector<IniLine> lines = split_ini_lines(utf8);
  for (const SettingRow& row : setting_table()) {
    if (row.write(after) != row.write(before)) {
      set_ini_value(lines, row, row.write(after));
    } else if (utf8.empty() && row.has_default) {
      set_ini_value(lines, row, row.write({}));  // `after` may hold what a flag overrides.
    }
  }
  const char* const line_end = utf8.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  std::string changed;
  for (const IniLine& line : lines) changed += line.text + line_end;
  return changed;
}

LoadedSettings load_settings(const std::filesystem::path& file) {
  try {
    return parse_settings(read_settings_text(file));
  } catch (const UnreadableSettings& error) {
    return {.faults = {error.fault()}};
  }
}

void save_settings(const std::filesystem::path& file, const Settings& before,
                   const Settings& after) {
  // Another window must not save between our reading and our writing.
  const os::FileLock lock =
      os::FileLock::take(file.string() + ".lock", os::FileLock::Kind::Exclusive);
  os::write_file_atomically(file, with_changes(read_settings_text(file), before, after));
}

}  // namespace catfish::gui
