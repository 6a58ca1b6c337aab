#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/client/gui/support/driver.hpp"

namespace catfish::gui {

/// One state of one screen. The layout tests check each, and the screenshot tool draws each.
struct Exhibit {
  std::string name;
  std::function<void(Rig&, Driver&)> arrange;
};

std::vector<Exhibit> menu_exhibits();
std::vector<Exhibit> table_exhibits();

inline std::vector<Exhibit> all_exhibits() {
  std::vector<Exhibit> all = menu_exhibits();
  for (Exhibit& exhibit : table_exhibits()) all.push_back(std::move(exhibit));
  return all;
}

}  // namespace catfish::gui
