#pragma once

#include <algorithm>
#include <functional>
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
std::vector<ScreenExample> room_examples();

inline std::vector<ScreenExample> all_examples() {
  std::vector<ScreenExample> all = menu_examples();
  for (ScreenExample& example : table_examples()) all.push_back(std::move(example));
  for (ScreenExample& example : clever_examples()) all.push_back(std::move(example));
  for (ScreenExample& example : room_examples()) all.push_back(std::move(example));
  return all;
}

inline void arrange_example(const std::string& name, ScreenHarness& harness, Driver& driver) {
  const std::vector<ScreenExample> examples = menu_examples();
  std::ranges::find(examples, name, &ScreenExample::name)->arrange(harness, driver);
}

}  // namespace catfish::gui
