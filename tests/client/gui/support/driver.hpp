#pragma once

#include <string>
#include <vector>

#include "tests/client/gui/support/screen_harness.hpp"

namespace catfish::gui {

/// Works a harness's screens as a person would.
class Driver {
 public:
  Driver(ScreenHarness& harness, const Canvas& canvas) : harness_(&harness), canvas_(&canvas) {}

  void give(const Input& event);
  /// Throws if no control has this id.
  void click(const std::string& id);
  void click_at(Point at);
  /// Leaves the pointer on the control.
  void point_at(const std::string& id);
  /// Throws if no control has this id.
  Rect place_of(const std::string& id);
  void press(Key key, bool shift = false);
  void type(const std::string& text);
  void paste(const std::string& text);
  /// Tabs until the control has the focus. Throws if it never does.
  void tab_to(const std::string& id);
  std::vector<Control> controls();
  bool has(const std::string& id);

 private:
  ScreenHarness* harness_;
  const Canvas* canvas_;
};

}  // namespace catfish::gui
