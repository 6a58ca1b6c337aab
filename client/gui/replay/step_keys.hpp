#pragma once

#include "client/gui/widgets/ui.hpp"

namespace catfish::gui {

/// How to step through a finished game.
struct StepActions {
  Action to_start;
  Action back;
  Action forward;
  Action to_end;
};

/// Returns whether `event` was one of their keys. A presenter's remote sends Page Up and Page Down.
inline bool step_by_key(const Input& event, const StepActions& actions) {
  const auto* down = std::get_if<input::KeyDown>(&event);
  if (down == nullptr) return false;
  switch (down->key) {
    case Key::Home: actions.to_start(); return true;
    case Key::Left:
    case Key::PageUp: actions.back(); return true;
    case Key::Right:
    case Key::PageDown: actions.forward(); return true;
    case Key::End: actions.to_end(); return true;
    default: return false;
  }
}

}  // namespace catfish::gui
