#include "client/gui/services/settings_file.hpp"

#include <array>
#include <boost/algorithm/string.hpp>
#include <boost/property_tree/ini_parser.hpp>
#include <sstream>

#include "common/os/files.hpp"
#include "common/text/encoding.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/limits.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kLargestSettingsFile = 65536;

struct NumberSetting {
  const char* key;
  int Settings::* field;
  int least;
  int most;
};

constexpr std::array<NumberSetting, 4> kNumberSettings = {{
    {"volume", &Settings::volume, 0, kMaxVolume},
    {"auto_play_speed", &Settings::auto_play_speed, kSlowestAutoPlay, kFastestAutoPlay},
    {"window_width", &Settings::window_width, 1, 16384},
    {"window_height", &Settings::window_height, 1, 16384},
}};

constexpr std::array<std::pair<const char*, bool Settings::*>, 6> kSwitchSettings = {{
    {"muted", &Settings::muted},
    {"reduced_motion", &Settings::reduced_motion},
    {"hand_face_down", &Settings::hand_face_down},
    {"chat_muted", &Settings::chat_muted},
    {"seen_how_to_play", &Settings::seen_how_to_play},
    {"host_chat", &Settings::host_chat},
}};

[[noreturn]] void refuse_setting(const std::string& key, const std::string& value,
                                 const std::string& expected) {
  throw std::runtime_error(key + " is \"" + text::printable(value, 40) + "\"; expected " +
                           expected);
}

boost::property_tree::ptree read_tree(std::string_view bytes) {
  std::string lines = text::to_utf8(bytes);
  boost::replace_all(lines, "\r\n", "\n");
  boost::replace_all(lines, "\r", "\n");
  std::istringstream stream(lines);
  boost::property_tree::ptree tree;
  try {
    read_ini(stream, tree);
  } catch (const boost::property_tree::ini_parser_error& error) {
    throw std::runtime_error("line " + std::to_string(error.line()) + ": " + error.message());
  }
  return tree;
}

void read_setting(const std::string& key, const boost::property_tree::ptree& node,
                  Settings& settings) {
  const std::string value = text::trim(node.data());
  if (!node.empty()) refuse_setting("a line", "[" + key + "]", "key = value");
  for (const auto& [its_key, field, least, most] : kNumberSettings) {
    if (key != its_key) continue;
    settings.*field = node.get_value<int>(least - 1);
    if (settings.*field < least || settings.*field > most) {
      refuse_setting(key, value, std::to_string(least) + " to " + std::to_string(most));
    }
  }
  const std::string word = boost::to_lower_copy(value);
  for (const auto& [its_key, field] : kSwitchSettings) {
    if (key != its_key) continue;
    if (word != "true" && word != "false") refuse_setting(key, value, "true or false");
    settings.*field = word == "true";
  }
  if (key == "name") {
    if (!value.empty() && !text::is_plain_line(value, kMaxNameLength)) {
      refuse_setting(key, value, "up to 24 characters");
    }
    settings.name = value;
  } else if (key == "language") {
    settings.language = language_from(word);
    if (!settings.language && !word.empty()) refuse_setting(key, value, "en, zh or nothing");
  } else if (key == "recent_addresses") {
    std::istringstream words(text::printable(value));
    settings.recent_addresses.assign(std::istream_iterator<std::string>(words), {});
  }
}

}  // namespace

Settings parse_settings(std::string_view bytes) {
  Settings settings;
  for (const auto& [key, node] : read_tree(bytes)) {
    read_setting(boost::to_lower_copy(text::trim(key)), node, settings);
  }
  return settings;
}

std::string settings_text(const Settings& settings) {
  std::ostringstream out;
  out << "name = " << settings.name << '\n'
      << "language = " << (settings.language ? code_of(*settings.language) : "") << '\n'
      << "recent_addresses = " << boost::join(settings.recent_addresses, " ") << '\n'
      << std::boolalpha;
  for (const NumberSetting& number : kNumberSettings) {
    out << number.key << " = " << settings.*number.field << '\n';
  }
  for (const auto& [key, field] : kSwitchSettings) out << key << " = " << settings.*field << '\n';
  return out.str();
}

LoadedSettings load_settings(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  try {
    return {parse_settings(os::read_file(file, kLargestSettingsFile))};
  } catch (const std::runtime_error& error) {
    std::filesystem::rename(file, file.string() + ".damaged", ignored);
    return {.damage = text::printable(error.what())};
  }
}

}  // namespace catfish::gui
