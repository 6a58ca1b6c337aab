// The navigation alone: one event in, effects out.

#include "client/gui/app/navigation.hpp"

#include <gtest/gtest.h>

namespace catfish::gui {
namespace {

template <typename Kind, typename Group>
std::optional<Kind> first_of(const std::vector<Effect>& effects) {
  for (const Effect& effect : effects) {
    if (const auto* one = std::get_if<Kind>(std::get_if<Group>(&effect))) return *one;
  }
  return std::nullopt;
}

struct TheNavigation : ::testing::Test {
  /// The effects of the first list of seats after this launch.
  std::vector<Effect> launch(const Launch& flags, const event::Launched& launched = {}) {
    navigation.emplace(flags, settings, true);
    navigation->handle(launched, {});
    return navigation->handle(event::SeatsListed{seats}, {});
  }

  std::optional<std::string> seat_taken(const Launch& flags) {
    const auto connect = first_of<effect::Connect, ConnectionEffect>(launch(flags));
    return connect && connect->resume ? std::optional(connect->resume->file) : std::nullopt;
  }

  const net::Address attic{"attic"};
  Settings settings{.name = "Ann", .seen_how_to_play = true};
  std::vector<client::SavedSeat> seats = {
      {.file = "cellar", .address = {"cellar"}, .name = "Ann", .put_aside = true, .match_id = 5},
      {.file = "bo", .address = attic, .name = "Bo", .match_id = 5},
      {.file = "ann", .address = attic, .name = "Ann", .match_id = 5}};
  std::optional<Navigation> navigation;
};

TEST_F(TheNavigation, TakesTheSavedSeatThatTheFlagsMean) {
  EXPECT_EQ(seat_taken({}), "bo");
  EXPECT_EQ(seat_taken({.name = "Ann"}), "ann");
  EXPECT_EQ(seat_taken({.name = "Cy"}), std::nullopt);
  EXPECT_EQ(seat_taken({.address = attic}), "ann");
  EXPECT_EQ(seat_taken({.address = attic, .join = 4}), "ann");
  EXPECT_EQ(seat_taken({.address = attic, .join = 5}), "ann");
  EXPECT_EQ(seat_taken({.address = attic, .join = 6}), std::nullopt);
  EXPECT_EQ(seat_taken({.address = attic, .watch = 5}), "ann");
  EXPECT_EQ(seat_taken({.address = attic, .watch = 0}), std::nullopt);
}

TEST_F(TheNavigation, DoesNotOverruleAChoiceMadeBeforeTheSeatsWereRead) {
  navigation.emplace(Launch(), settings, true);
  navigation->handle(event::Launched{}, {});
  navigation->handle(command::PlayComputer{}, {});
  EXPECT_TRUE(navigation->handle(event::SeatsListed{seats}, {}).empty());
  EXPECT_TRUE(navigation->app().is_on_private_server());
}

TEST_F(TheNavigation, ReportsDamagedSettingsInADialogUnlessAMatchIsOnItsWay) {
  const std::vector<SettingsFault> faults = {{SettingsFault::Kind::NotASetting, 2, "volu"}};
  EXPECT_TRUE((first_of<effect::Toast, ScreenEffect>(launch({}, {faults}))));
  seats.clear();
  const auto opened = first_of<effect::OpenScreen, ScreenEffect>(launch({}, {faults}));
  EXPECT_EQ(std::get<screen::SettingsDamaged>(opened.value().screen).faults, faults);
}

TEST_F(TheNavigation, SaysWhyTheSettingsCannotBeReadAlsoOnTheWayToAMatchAndAtASave) {
  const SettingsFault fault{.kind = SettingsFault::Kind::NotUtf8, .line = 2};
  const auto toast_in = [](const auto& effects) {
    return std::get<SettingsFault>(first_of<effect::Toast, ScreenEffect>(effects).value().text);
  };
  EXPECT_EQ(toast_in(launch({}, {{fault}})), fault);
  EXPECT_EQ(toast_in(navigation->handle(event::SaveFailed{.settings_fault = fault}, {})), fault);
}

TEST_F(TheNavigation, SaysOnceThatNothingIsSavedInAReadOnlyHome) {
  launch({});
  const auto says = [&](std::errc cause) {
    return !navigation->handle(event::SaveFailed{make_error_code(cause)}, {}).empty();
  };
  EXPECT_TRUE(says(std::errc::read_only_file_system));
  EXPECT_FALSE(says(std::errc::read_only_file_system));
  EXPECT_FALSE(says(std::errc::permission_denied));
  EXPECT_TRUE(says(std::errc::no_space_on_device));
}

TEST_F(TheNavigation, TakesASeatThatWasSavedWithABlankName) {
  settings.name = seats[2].name = "\u3164";
  EXPECT_EQ(player_name(settings), default_player_name());
  EXPECT_EQ(seat_taken({.address = attic}), "ann");
}

TEST_F(TheNavigation, SearchesTheLanOnlyIfAllowed) {
  for (const bool discovery : {false, true}) {
    navigation.emplace(Launch{.discovery = discovery}, settings, true);
    const auto effects = navigation->handle(event::Launched{}, {});
    EXPECT_EQ((first_of<effect::SearchLan, LanEffect>(effects).has_value()), discovery);
  }
}

}  // namespace
}  // namespace catfish::gui
