#include "client/gui/services/setting_table.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "client/gui/services/game_setting.hpp"
#include "client/gui/services/ini_lines.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/limits.hpp"

namespace catfish::gui {
namespace {

bool is_one_of(const std::string& word, std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, word) != spellings.end();
}

std::string number_text(std::optional<int> number) {
  return number ? std::to_string(*number) : "";
}

template <typename Number>
SettingRow number_row(const char* key, Number Settings::* field, int least, int most) {
  const auto read = [=](const std::string& typed, Settings& settings) {
    const std::string digits = folded(typed).substr(typed.starts_with('+') ? 1 : 0);
    const std::optional<std::int64_t> value = read_ini_number(digits, least, most);
    if (value) settings.*field = static_cast<int>(*value);
    return value.has_value();
  };
  return {key, std::to_string(least) + "–" + std::to_string(most), read,
          [=](const Settings& settings) { return number_text(settings.*field); }};
}

SettingRow pixels_row(const char* key, std::optional<int> Settings::* field, int least, int most) {
  SettingRow row = number_row(key, field, least, most);
  row.has_default = false;
  return row;
}

SettingRow switch_row(const char* key, bool Settings::* field) {
  const auto read = [=](const std::string& typed, Settings& settings) {
    const bool on = is_one_of(folded(typed), {"true", "yes", "on", "1", "y", "是", "开"});
    if (!on && !is_one_of(folded(typed), {"false", "no", "off", "0", "n", "否", "关"}))
      return false;
    settings.*field = on;
    return true;
  };
  return {key, "true / false", read,
          [=](const Settings& settings) { return settings.*field ? "true" : "false"; }};
}

SettingRow name_row(const char* key, std::string Settings::* field) {
  const auto read = [=](const std::string& typed, Settings& settings) {
    if (!typed.empty() && !text::is_plain_line(typed, kMaxNameLength)) return false;
    settings.*field = typed;
    return true;
  };
  return {key, "", read, [=](const Settings& settings) { return settings.*field; }, true};
}

SettingRow language_row() {
  const auto read = [](const std::string& typed, Settings& settings) {
    std::string code = folded(typed.substr(0, typed.find_first_of("_-.")));  // "zh_CN.UTF-8".
    if (code == "english") code = "en";
    if (is_one_of(code, {"chinese", "中文", "简体中文"})) code = "zh";
    if (!language_from(code) && !is_one_of(folded(typed), {"", "auto", "system"})) return false;
    settings.language = language_from(code);
    return true;
  };
  return {"language", "en / zh", read, [](const Settings& settings) {
            return std::string(settings.language ? code_of(*settings.language) : "");
          }};
}

/// `names` are in the order of the enum.
template <typename Enum>
SettingRow choice_row(const char* key, Enum Settings::* field,
                      const std::vector<std::string>& names) {
  const auto read = [=](const std::string& typed, Settings& settings) {
    const auto found = std::ranges::find(names, folded(typed) == "gray" ? "grey" : folded(typed));
    if (found != names.end()) settings.*field = static_cast<Enum>(found - names.begin());
    return found != names.end();
  };
  std::string expected;
  for (const std::string& name : names) expected += (expected.empty() ? "" : " / ") + name;
  return {key, expected, read, [=](const Settings& settings) {
            return names.at(static_cast<std::size_t>(settings.*field));
          }};
}

SettingRow game_row(const char* key, Rules Settings::* field) {
  const auto read = [=](const std::string& typed, Settings& settings) {
    const std::optional<Rules> rules = read_game_setting(typed);
    if (rules) settings.*field = *rules;
    return rules.has_value();
  };
  return {key, "quick / classic / clever", read,
          [=](const Settings& settings) { return game_setting_text(settings.*field); }};
}

SettingRow addresses_row() {
  const auto read = [](std::string typed, Settings& settings) {
    std::ranges::replace_if(typed, [](char mark) { return mark == ',' || mark == '\t'; }, ' ');
    std::istringstream words(text::printable(typed));
    settings.recent_addresses.assign(std::istream_iterator<std::string>(words), {});
    return true;
  };
  const auto write = [](const Settings& settings) {
    std::string words;
    for (const std::string& address : settings.recent_addresses) words += ' ' + address;
    return words.erase(0, 1);
  };
  return {"recent_addresses", "", read, write};
}

}  // namespace

const std::vector<SettingRow>& setting_table() {
  static const std::vector<SettingRow> kRows = {
      name_row("name", &Settings::name),
      language_row(),
      addresses_row(),
      number_row("volume", &Settings::volume, 0, kMaxVolume),
      number_row("auto_play_speed", &Settings::auto_play_speed, kSlowestAutoPlay, kFastestAutoPlay),
      pixels_row("window_x", &Settings::window_x, -32768, 32767),
      pixels_row("window_y", &Settings::window_y, -32768, 32767),
      pixels_row("window_width", &Settings::window_width, 1, 16384),
      pixels_row("window_height", &Settings::window_height, 1, 16384),
      switch_row("maximised", &Settings::maximised),
      switch_row("full_screen", &Settings::full_screen),
      switch_row("muted", &Settings::muted),
      switch_row("reduced_motion", &Settings::reduced_motion),
      switch_row("hand_face_down", &Settings::hand_face_down),
      switch_row("find_the_match", &Settings::find_the_match),
      switch_row("chat_muted", &Settings::chat_muted),
      switch_row("seen_how_to_play", &Settings::seen_how_to_play),
      switch_row("teach_clever", &Settings::teach_clever),
      switch_row("host_chat", &Settings::host_chat),
      game_row("game", &Settings::game),
      game_row("cat_game", &Settings::cat_game),
      choice_row("cat", &Settings::avatar, {"ginger", "grey", "calico", "cream"}),
      choice_row("opponent", &Settings::opponent, {"kitten", "cat", "tiger"}),
      name_row("player_1", &Settings::player_1),
      name_row("player_2", &Settings::player_2),
  };
  return kRows;
}

}  // namespace catfish::gui
