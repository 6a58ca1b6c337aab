#include <gmock/gmock.h>

#include <thread>

#include "client/gui/app/settings_tracker.hpp"
#include "client/gui/services/file_service.hpp"
#include "client/gui/services/settings_file.hpp"
#include "common/os/files.hpp"
#include "tests/support/temp_folder.hpp"

namespace catfish::gui {
namespace {

using ::testing::ElementsAre;
using FaultKind = SettingsFault::Kind;

Settings read_without_fault(std::string_view text) {
  const LoadedSettings loaded = parse_settings(text);
  EXPECT_TRUE(loaded.faults.empty()) << text;
  return loaded.settings;
}

TEST(TheSettings, OfVersion1OpenWholeAndComeBackAsSaved) {
  const Settings saved{.name = "小哼 #1; = x",
                       .language = Language::Chinese,
                       .volume = 40,
                       .muted = true,
                       .window_width = 1024,
                       .window_height = 768,
                       .recent_addresses = {"attic:9", "fd00::7"},
                       .reduced_motion = true,
                       .hand_face_down = true,
                       .auto_play_speed = 5,
                       .chat_muted = true,
                       .seen_how_to_play = true,
                       .host_chat = false};
  EXPECT_EQ(load_settings(CATFISH_SOURCE_DIR "/tests/fixtures/settings-version-1.ini").settings,
            saved);
  EXPECT_EQ(read_without_fault(with_changes("", {}, saved)), saved);
  EXPECT_EQ(read_without_fault(with_changes("", {}, {})), Settings());
}

TEST(TheSettings, WithAGameCatsAndAPlaceOpenWholeAsTheyWereStored) {
  const LoadedSettings loaded = load_settings(
      CATFISH_SOURCE_DIR "/tests/fixtures/release-1.1/homes/window/.config/catfish/settings.ini");
  EXPECT_EQ(loaded.settings, (Settings{.name = "小哼 #1",
                                       .language = Language::Chinese,
                                       .volume = 40,
                                       .muted = true,
                                       .window_x = 0,
                                       .window_y = 0,
                                       .window_width = 950,
                                       .window_height = 720,
                                       .recent_addresses = {"attic:9", "fd00::7"},
                                       .reduced_motion = true,
                                       .hand_face_down = true,
                                       .auto_play_speed = 5,
                                       .chat_muted = true,
                                       .seen_how_to_play = true,
                                       .host_chat = false,
                                       .game = {.move_limit = 8, .baskets = true, .pick = 3},
                                       .avatar = Avatar::Calico,
                                       .opponent = Level::Tiger}));
  EXPECT_TRUE(loaded.faults.empty());
}

TEST(TheSettings, OpenAfterAnEditorHasSavedThem) {
  const testing::TempFolder folder;
  os::write_file_atomically(folder / "settings.ini",
                            "\xEF\xBB\xBF# mine\r\nName=小哼\r\n\r\n  muted = TRUE \rlater = 1");
  const LoadedSettings loaded = load_settings(folder / "settings.ini");
  EXPECT_EQ(loaded.settings, (Settings{.name = "小哼", .muted = true}));
  EXPECT_TRUE(loaded.faults.empty());
}

TEST(TheSettings, KeepTheCatsGameBothPlayersNamesAndThatCleverWasLearnt) {
  const Settings saved{
      .teach_clever = false, .cat_game = Rules(), .player_1 = "小哼 #1", .player_2 = "a = \"b\""};
  EXPECT_EQ(read_without_fault(with_changes("", {}, saved)), saved);
}

TEST(TheSettings, KeepAnyGameAndBothCats) {
  const Rules custom{.top_rank = 9, .jokers = true, .move_limit = 200, .baskets = true, .pick = 5};
  for (const Rules& rules : {Rules(), info_of(GameKind::Clever).rules, custom}) {
    const Settings saved{.game = rules, .avatar = Avatar::Cream, .opponent = Level::Tiger};
    EXPECT_EQ(read_without_fault(with_changes("", {}, saved)), saved);
  }
  EXPECT_EQ(
      read_without_fault("game = Clever, top-rank = 6\ncat = Gray"),
      (Settings{.game = {.top_rank = 6, .baskets = true, .pick = 3}, .avatar = Avatar::Grey}));
}

TEST(TheSettings, SkipAGameThatCannotBePlayed) {
  for (const std::string text : {"", "snap", "classic pick=3", "clever pick=6", "clever pick",
                                 "clever finish_round", "quick jokers=0", "quick top_rank=262"}) {
    const LoadedSettings loaded = parse_settings("game = " + text);
    EXPECT_EQ(loaded.settings, Settings()) << text;
    EXPECT_EQ(loaded.faults.size(), 1) << text;
  }
}

TEST(TheSettings, TakeOrdinarySpellings) {
  for (const char* text :
       {"muted = yes", "muted=On", "muted = 1", "muted = \"true\"", "muted: y",
        "[General]\nmuted = 'yes' ; at night", "muted = no\nmuted = yes # now", "ｍｕｔｅｄ：１"}) {
    EXPECT_EQ(read_without_fault(text), Settings{.muted = true}) << text;
  }
  for (const char* text : {"host_chat = no", "host-chat = OFF", "Host chat = 0"}) {
    EXPECT_EQ(read_without_fault(text), Settings{.host_chat = false}) << text;
  }
  for (const std::string code : {"zh_CN", "zh-Hans", "ZH", "zh_CN.UTF-8", "中文"}) {
    EXPECT_EQ(read_without_fault("language = " + code).language, Language::Chinese) << code;
  }
  EXPECT_EQ(read_without_fault("name = \"Ann #1\" # me").name, "Ann #1");
  EXPECT_EQ(read_without_fault("name = \u3164").name, "\u3164");
  EXPECT_EQ(read_without_fault("volume = 040").volume, 40);
  EXPECT_THAT(read_without_fault("recent_addresses = attic, [fd00::7]:9").recent_addresses,
              ElementsAre("attic", "[fd00::7]:9"));
}

TEST(TheSettings, LoseOnlyABadLine) {
  const LoadedSettings loaded = parse_settings(
      "name = Bo\nvolume = 40\nvolume = loud\nvolu\nauto_play_speed = 0\nlanguage = fr\nmuted = "
      "on");
  EXPECT_EQ(loaded.settings, (Settings{.name = "Bo", .volume = 40, .muted = true}));
  EXPECT_THAT(loaded.faults,
              ElementsAre(SettingsFault{FaultKind::BadValue, 3, "volume = loud", "0–100"},
                          SettingsFault{FaultKind::NotASetting, 4, "volu"},
                          SettingsFault{FaultKind::BadValue, 5, "auto_play_speed = 0", "1–5"},
                          SettingsFault{FaultKind::BadValue, 6, "language = fr", "en / zh"}));
}

TEST(TheSettings, TellACommentFromANameOrSayThatTheyCannot) {
  EXPECT_EQ(read_without_fault("name = Ann #1  # me").name, "Ann #1");
  EXPECT_EQ(read_without_fault("name = Ann\t;me").name, "Ann");
  const LoadedSettings unclear = parse_settings("name = Ann # me");
  EXPECT_EQ(unclear.settings.name, "Ann # me");
  EXPECT_EQ(unclear.faults.at(0).kind, FaultKind::UnclearComment);
}

TEST(TheSettings, KeepEveryLineThatDidNotChange) {
  EXPECT_EQ(with_changes("# mine\r\n[main]\r\nVolume=9 ; low\r\nlater = 1\r\nvolu\r\nmuted = yes",
                         {.volume = 9}, {.name = "Bo", .volume = 10}),
            "# mine\r\n[main]\r\nvolume = 10  ; low\r\nlater = 1\r\nvolu\r\nmuted = yes\r\nname = "
            "Bo\r\n");
}

TEST(TheSettings, GiveBackAnyName) {
  for (const char* name :
       {"\"Ann\"", "'", "\"a\" # b", "“猫”", "a ; b", "a  # b", "[x]", "a\" #' #"}) {
    for (const char* file : {"", "name = 'x' # me"}) {
      EXPECT_EQ(read_without_fault(with_changes(file, {}, {.name = name})).name, name);
    }
  }
}

TEST(TheSettings, OfTwoWindowsBothLast) {
  const testing::TempFolder folder;
  const auto count_up = [&](int Settings::* field, const char* address) {
    for (int value = 1; value <= 5; ++value) {
      Settings after{.recent_addresses = {address}};
      after.*field = value;
      save_settings(folder / "settings.ini", {}, after);
    }
  };
  {
    const std::jthread other(count_up, &Settings::volume, "attic");
    count_up(&Settings::auto_play_speed, "cellar");
  }
  const Settings saved = load_settings(folder / "settings.ini").settings;
  EXPECT_EQ(saved.volume, 5);
  EXPECT_EQ(saved.auto_play_speed, 5);
  EXPECT_THAT(saved.recent_addresses, ::testing::UnorderedElementsAre("attic", "cellar"));
}

TEST(TheSettings, ThatCannotBeReadGiveDefaultsAndAreNeverOverwritten) {
  using namespace std::string_literals;
  const testing::TempFolder folder;
  const std::filesystem::path file = folder / "settings.ini";
  for (const auto& [bytes, fault] : std::vector<std::pair<std::string, SettingsFault>>{
           {"muted = on\nname = Zo\xEB\n", {FaultKind::NotUtf8, 2}},
           {"\xFF\xFEn\0=\0"s, {FaultKind::NotUtf8, 1}},
           {"muted = on\n\0\0\0"s, {FaultKind::NotUtf8, 2}},
           {"muted = on" + std::string(70'000, '\n'), {FaultKind::TooLarge}}}) {
    os::write_file_atomically(file, bytes);
    EXPECT_EQ(load_settings(file).settings, Settings());
    EXPECT_THAT(load_settings(file).faults, ElementsAre(fault));
    EXPECT_THROW(save_settings(file, {}, {.volume = 1}), UnreadableSettings);
    EXPECT_EQ(os::read_file(file, SIZE_MAX), bytes);
  }
  std::filesystem::remove(file);
  std::filesystem::create_directory(file);
  EXPECT_EQ(load_settings(file).faults.at(0).cause, std::errc::is_a_directory);
}

TEST(TheSettings, AreSavedOnceTheirFileCanBeReadAgain) {
  const testing::TempFolder folder;
  const std::filesystem::path file = folder / "settings.ini";
  os::write_file_atomically(file, "name = Zo\xEB\n");
  Worker seat_worker;
  FileService files(seat_worker, file);
  files.carry_out(effect::SaveSettings{{}, {.volume = 1}});
  files.finish_saving();
  EXPECT_EQ(std::get<event::SaveFailed>(files.poll({}).value()).settings_fault,
            (SettingsFault{FaultKind::NotUtf8, 1}));
  os::write_file_atomically(file, "name = Zoë\n");
  files.finish_saving();
  EXPECT_EQ(load_settings(file).settings, (Settings{.name = "Zoë", .volume = 1}));
}

TEST(TheSettings, AreSavedOnceTheDiskAllowsIt) {
  const testing::TempFolder folder;
  const std::filesystem::path file = folder / "config/settings.ini";
  os::write_file_atomically(folder / "config", "in the way");
  Worker seat_worker;
  FileService files(seat_worker, file);
  files.carry_out(effect::SaveSettings{{}, {.volume = 1}});
  files.carry_out(effect::SaveSettings{{.volume = 1}, {.volume = 1, .muted = true}});
  EXPECT_THROW(files.finish_saving(), std::runtime_error);
  std::filesystem::remove(folder / "config");
  Time now{};
  EXPECT_EQ(std::get<event::SaveFailed>(files.poll(now).value()).cause, std::errc::not_a_directory);
  while (!exists(file)) ASSERT_FALSE(files.poll(now += Duration(1)));
  EXPECT_EQ(load_settings(file).settings, (Settings{.volume = 1, .muted = true}));
}

TEST(TheSettings, DoNotRememberWhatAFlagOverrides) {
  SettingsTracker tracker({.name = "Ann"}, {.name = "Guest", .language = Language::Chinese});
  EXPECT_EQ(tracker.settings().name, "Guest");
  EXPECT_FALSE(tracker.take_change());
  tracker.settings().volume = 10;
  const auto [before, after] = tracker.take_change().value();
  EXPECT_EQ(with_changes("name = Ann", before, after), "name = Ann\nvolume = 10\n");
  EXPECT_EQ(read_without_fault(with_changes("", before, after)), Settings{.volume = 10});
}

}  // namespace
}  // namespace catfish::gui
