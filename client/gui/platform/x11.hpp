#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/gui/base/input.hpp"

namespace catfish::gui {

/// Returns whether there is one. Call it first: SFML ends the process if there is not.
bool prepare_display();

/// What SFML doesn't tell: text from an input method, and that the window was uncovered. While a
/// field is typed in, an unseen child window takes the keyboard over a connection of its own.
class X11Companion {
 public:
  struct News {
    std::vector<Input> inputs;
    bool exposed = false;
  };

  explicit X11Companion(unsigned long window);
  ~X11Companion();
  X11Companion(const X11Companion&) = delete;
  X11Companion& operator=(const X11Companion&) = delete;

  /// `field` is where text is being typed, in pixels, if anywhere.
  News poll(std::optional<Rect> field);

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace catfish::gui
