#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "client/gui/base/translate.hpp"
#include "common/game/game_kinds.hpp"
#include "common/game/strategy.hpp"

namespace catfish::gui {

inline constexpr int kMaxVolume = 100;
inline constexpr int kSlowestAutoPlay = 1;
inline constexpr int kFastestAutoPlay = 5;
inline constexpr std::size_t kRecentAddresses = 3;
inline constexpr std::size_t kLargestSettingsKib = 64;

/// What the window remembers. A screen just changes a field; the app saves it.
struct Settings {
  std::string name;                  ///< Blank: the login name.
  std::optional<Language> language;  ///< None: the system's.
  int volume = 70;
  bool muted = false;
  std::optional<int> window_x;  ///< None, as for the next three: the window chooses.
  std::optional<int> window_y;
  std::optional<int> window_width;
  std::optional<int> window_height;
  bool maximised = false;
  bool full_screen = false;
  std::vector<std::string> recent_addresses;  ///< The newest first.
  bool reduced_motion = false;
  bool hand_face_down = false;
  bool find_the_match = false;  ///< The player points at the match before a catch is reeled in.
  int auto_play_speed = 3;
  bool chat_muted = false;
  bool seen_how_to_play = false;
  bool teach_clever = true;  ///< Until its prompts have been followed or skipped.
  bool host_chat = true;     ///< Whether a server that this window starts allows typed chat.
  Rules game = info_of(GameKind::Quick).rules;       ///< What was played last, but for the next.
  Rules cat_game = info_of(GameKind::Clever).rules;  ///< The last game of Play the cat.
  Avatar avatar = Avatar::Ginger;
  Level opponent = Level::Cat;  ///< The computer player that was called last.
  std::string player_1;         ///< Of two players at this computer. Either may be empty.
  std::string player_2;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// What was not understood in the settings file.
struct SettingsFault {
  enum class Kind : std::uint8_t {
    // Of the whole file, which is then never written.
    Unreadable,
    NotUtf8,
    TooLarge,
    // Of one line.
    NotASetting,
    BadValue,
    BadName,
    UnclearComment
  };

  Kind kind = Kind::Unreadable;
  std::size_t line = 0;
  std::string text;
  std::string expected;   ///< For a bad value, in no language: "0–100".
  std::error_code cause;  ///< Why the file is unreadable.

  bool is_of_whole_file() const { return kind < Kind::NotASetting; }

  friend bool operator==(const SettingsFault&, const SettingsFault&) = default;
};

/// The login name.
const std::string& default_player_name();
std::string player_name(const Settings& settings);

}  // namespace catfish::gui
