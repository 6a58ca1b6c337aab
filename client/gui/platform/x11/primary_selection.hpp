#pragma once

#include <string>
#include <vector>

#include "client/gui/platform/x11/display.hpp"

namespace catfish::gui::x11 {

/// The text that was last selected in any program, which a middle click pastes.
class PrimarySelection {
 public:
  explicit PrimarySelection(Window parent) : window_(create_invisible_child(parent)) {}

  /// The text comes later, through read().
  void ask();
  /// An answer that still comes is ignored.
  void stop_waiting() { awaits_answer_ = false; }
  void offer(const std::string& text);
  void read(const XEvent& event, std::vector<Input>& inputs);

 private:
  Window window_;  ///< An answer goes to the connection that made the asking window.
  std::string offered_;
  bool awaits_answer_ = false;
};

}  // namespace catfish::gui::x11
