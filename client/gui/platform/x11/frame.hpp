#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "client/gui/desktop/placement.hpp"

namespace catfish::gui {

/// The top-level window as the window manager knows it: its names, place and states. It works
/// without a manager too.
class X11Frame {
 public:
  /// The window stays hidden until show().
  X11Frame(const Placement& placement, const Desktop& desktop);
  ~X11Frame();
  X11Frame(const X11Frame&) = delete;
  X11Frame& operator=(const X11Frame&) = delete;

  unsigned long id() const { return window_; }
  /// The child to draw on with OpenGL. It gets no input, and its user gives it its size.
  unsigned long surface() const { return surface_; }

  void show();
  void set_title(const std::string& title) const;
  void set_icon(int side, std::span<const std::uint8_t> rgba) const;
  void set_urgent(bool urgent) const;
  /// On the monitor that the window is on, in the video mode that it has.
  void set_full_screen(bool full_screen);
  Placement placement() const;

 private:
  void ask_for_state(const char* state, bool on) const;

  Placement opening_;
  unsigned long window_;
  unsigned long surface_ = 0;
  /// Where to go back to, while we fill the screen with no manager's help.
  std::optional<Area> area_before_filling_;
};

}  // namespace catfish::gui
