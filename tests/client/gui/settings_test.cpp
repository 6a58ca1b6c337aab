#include <gmock/gmock.h>

#include "client/gui/app/settings_tracker.hpp"
#include "client/gui/services/settings_file.hpp"
#include "common/os/files.hpp"
#include "tests/support/temp_folder.hpp"

namespace catfish::gui {
namespace {

using ::testing::HasSubstr;

TEST(TheSettings, OfVersion1OpenWholeAndComeBackAsSaved) {
  const Settings saved{"小哼 #1; = x",
                       Language::Chinese,
                       40,
                       true,
                       1024,
                       768,
                       {"attic:9", "fd00::7"},
                       true,
                       true,
                       5,
                       true,
                       true,
                       false};
  EXPECT_EQ(parse_settings(os::read_file(
                CATFISH_SOURCE_DIR "/tests/fixtures/settings-version-1.ini", SIZE_MAX)),
            saved);
  EXPECT_EQ(parse_settings(settings_text(saved)), saved);
  EXPECT_EQ(parse_settings(settings_text({})), Settings());
}

TEST(TheSettings, OpenAfterAnEditorHasSavedThem) {
  const Settings read =
      parse_settings("\xEF\xBB\xBF# mine\r\nName=小哼\r\n\r\n  muted = TRUE \rlater = 1");
  EXPECT_EQ(read, (Settings{.name = "小哼", .muted = true}));
}

TEST(TheSettings, ThatAreDamagedGiveDefaultsAndAreKeptAside) {
  const testing::TempFolder folder;
  for (const auto& [text, fault] :
       {std::pair("name = Bo\nvolume = loud", "volume is \"loud\"; expected 0 to 100"),
        {"name = Bo\nvolu", "line 2"},
        {"auto_play_speed = 0", "expected 1 to 5"},
        {"\x89PNG\xFF\xFF", "text"}}) {
    os::write_file_atomically(folder / "settings.ini", text);
    const LoadedSettings loaded = load_settings(folder / "settings.ini");
    EXPECT_EQ(loaded.settings, Settings());
    EXPECT_THAT(loaded.damage.value_or(""), HasSubstr(fault));
    EXPECT_EQ(os::read_file(folder / "settings.ini.damaged", SIZE_MAX), text);
  }
}

TEST(TheSettings, DoNotRememberWhatAFlagOverrides) {
  SettingsTracker tracker({.name = "Ann"}, {.name = "Guest", .language = Language::Chinese});
  EXPECT_EQ(tracker.settings().name, "Guest");
  EXPECT_FALSE(tracker.take_change());
  tracker.settings().volume = 10;
  EXPECT_EQ(tracker.take_change(), (Settings{.name = "Ann", .volume = 10}));
}

}  // namespace
}  // namespace catfish::gui
