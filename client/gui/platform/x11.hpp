#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/gui/base/input.hpp"

namespace catfish::gui {

/// Returns whether there is a display. Call it first: SFML ends the process if there is not.
bool prepare_display();

/// What SFML doesn't tell: text from an input method, and that the window was uncovered. While a
/// field is typed in, an unseen child window takes the keyboard over a connection of its own.
class X11Input {
 public:
  struct Events {
    std::vector<Input> inputs;
    bool exposed = false;
  };

  explicit X11Input(unsigned long window);
  ~X11Input();
  X11Input(const X11Input&) = delete;
  X11Input& operator=(const X11Input&) = delete;

  /// `field` is where text is being typed, in pixels, if anywhere.
  Events poll(std::optional<Rect> field);

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace catfish::gui
