#pragma once

#include "common/power/inhibitor.hpp"

namespace catfish::gui::x11 {

/// While it lives, neither the desktop nor the X server itself blanks the screen.
class ScreenSaverInhibitor {
 public:
  ScreenSaverInhibitor();
  ~ScreenSaverInhibitor();
  ScreenSaverInhibitor(const ScreenSaverInhibitor&) = delete;
  ScreenSaverInhibitor& operator=(const ScreenSaverInhibitor&) = delete;

 private:
  power::Inhibitor desktop_;
};

}  // namespace catfish::gui::x11
