#include "client/gui/desktop/placement.hpp"

#include <gtest/gtest.h>

namespace catfish::gui {
namespace {

constexpr Area kLeftMonitor{0, 0, 1920, 1080};
constexpr Area kRightMonitor{1920, 0, 1600, 900};

Desktop desktop_of(const std::vector<Area>& areas, double scale = 1) {
  Desktop desktop{.scale = scale};
  for (const Area area : areas) desktop.monitors.push_back({area, area});
  return desktop;
}

Settings saved_at(Area area) {
  return {.window_x = area.x,
          .window_y = area.y,
          .window_width = area.width,
          .window_height = area.height};
}

TEST(WindowPlacement, AFirstStartIsSizedByTheMonitorAndTheDpi) {
  const auto first = [](Area monitor, double scale) {
    return opening_placement({}, desktop_of({monitor}, scale)).area;
  };
  EXPECT_EQ(first(kLeftMonitor, 1), (Area{320, 180, 1280, 720}));
  EXPECT_EQ(first(kLeftMonitor, 1.25), (Area{160, 90, 1600, 900}));
  EXPECT_EQ(first({0, 0, 3840, 2160}, 1), (Area{640, 360, 2560, 1440}));
  EXPECT_EQ(first({0, 0, 3840, 2160}, 2), (Area{640, 360, 2560, 1440}));
  EXPECT_EQ(first({0, 0, 800, 600}, 2), (Area{0, 0, 800, 600}));
}

TEST(WindowPlacement, ASizeWithNoPositionIsCentredOnThePrimaryMonitor) {
  EXPECT_EQ(opening_placement({.window_width = 1000, .window_height = 700},
                              desktop_of({kRightMonitor, kLeftMonitor}))
                .area,
            (Area{2220, 100, 1000, 700}));
}

TEST(WindowPlacement, ReturnsToItsMonitorOrLeavesOneThatIsGone) {
  const Area area{2000, 50, 800, 600};
  EXPECT_EQ(opening_placement(saved_at(area), desktop_of({kLeftMonitor, kRightMonitor})).area,
            area);
  EXPECT_EQ(opening_placement(saved_at(area), desktop_of({kLeftMonitor})).area,
            (Area{560, 240, 800, 600}));
}

TEST(WindowPlacement, LeavesRoomForPanelsAndTheTitleBarAndHasALeastSize) {
  const Desktop desktop{.monitors = {{{0, 0, 1366, 768}, {0, 30, 1366, 738}}},
                        .draws_frames = true};
  EXPECT_EQ(opening_placement(saved_at({0, 0, 2560, 1440}), desktop).area,
            (Area{0, 30, 1366, 698}));
  EXPECT_EQ(opening_placement({}, desktop).area, (Area{43, 30, 1280, 698}));
  EXPECT_EQ(opening_placement(saved_at({50, 50, 1, 1}), desktop).area, (Area{50, 50, 480, 360}));
}

TEST(WindowPlacement, IsNeverOffScreen) {
  const Desktop desktop = desktop_of({kLeftMonitor, kRightMonitor});
  for (const int x : {-32000, -700, 0, 1500, 3400, 32000}) {
    for (const int y : {-32000, -10, 880, 1000, 32000}) {
      for (const int side : {1, 800, 16384}) {
        const Area area = opening_placement(saved_at({x, y, side, side}), desktop).area;
        EXPECT_EQ(overlap_of(area, monitor_of(area, desktop).usable), area)
            << x << ' ' << y << ' ' << side;
      }
    }
  }
}

TEST(WindowPlacement, AFullWindowKeepsItsOrdinarySizeAndItsMonitor) {
  const Desktop desktop = desktop_of({kLeftMonitor, kRightMonitor});
  const Area ordinary{100, 100, 800, 600};
  Settings settings;
  remember_placement({ordinary}, desktop, settings);
  remember_placement({.area = kLeftMonitor, .maximised = true}, desktop, settings);
  EXPECT_EQ(opening_placement(settings, desktop), (Placement{.area = ordinary, .maximised = true}));
  remember_placement({.area = kRightMonitor, .full_screen = true}, desktop, settings);
  EXPECT_EQ(opening_placement(settings, desktop), (Placement{{2320, 150, 800, 600}, true, true}));
  remember_placement({ordinary}, desktop, settings);
  EXPECT_EQ(opening_placement(settings, desktop), Placement{ordinary});
}

}  // namespace
}  // namespace catfish::gui
