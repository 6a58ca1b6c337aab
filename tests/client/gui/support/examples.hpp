#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

#include "tests/client/gui/support/driver.hpp"

namespace catfish::gui {

/// One state of one screen. The layout tests check each, and the screenshot tool draws each.
struct ScreenExample {
  std::string name;
  std::function<void(ScreenHarness&, Driver&)> arrange;
};

std::vector<ScreenExample> menu_examples();
std::vector<ScreenExample> table_examples();
std::vector<ScreenExample> clever_examples();
std::vector<ScreenExample> lesson_examples();
std::vector<ScreenExample> room_examples();
std::vector<ScreenExample> class_examples();
std::vector<ScreenExample> link_examples();
std::vector<ScreenExample> seat_examples();
std::vector<ScreenExample> queue_examples();

inline std::vector<ScreenExample> all_examples() {
  std::vector<ScreenExample> all;
  for (const auto group :
       {menu_examples, table_examples, clever_examples, lesson_examples, room_examples,
        class_examples, link_examples, seat_examples, queue_examples}) {
    std::ranges::move(group(), std::back_inserter(all));
  }
  return all;
}

inline void arrange_example(const std::string& name, ScreenHarness& harness, Driver& driver) {
  const std::vector<ScreenExample> examples = all_examples();
  std::ranges::find(examples, name, &ScreenExample::name)->arrange(harness, driver);
}

}  // namespace catfish::gui
