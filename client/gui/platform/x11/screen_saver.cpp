#include "client/gui/platform/x11/screen_saver.hpp"

#include "client/gui/base/translate.hpp"
#include "client/gui/platform/x11/display.hpp"

// This comes last, because Xlib defines macros such as None.
#include <X11/extensions/scrnsaver.h>

namespace catfish::gui::x11 {
namespace {

/// This also stops the timer that turns the monitor off (DPMS).
void suspend_screen_saver(bool suspend) {
  int first_event = 0;
  int first_error = 0;
  // Without this question, Xlib would complain on stderr where the extension is missing.
  if (XScreenSaverQueryExtension(display(), &first_event, &first_error) == False) return;
  XScreenSaverSuspend(display(), suspend ? True : False);
  XFlush(display());
}

}  // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor()
    : desktop_(power::IdleAction::BlankScreen, tr("A match is on the screen")) {
  suspend_screen_saver(true);
}

ScreenSaverInhibitor::~ScreenSaverInhibitor() {
  suspend_screen_saver(false);
}

}  // namespace catfish::gui::x11
