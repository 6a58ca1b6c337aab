#pragma once

#include "client/gui/base/settings.hpp"
#include "client/gui/base/speaker.hpp"
#include "client/gui/widgets/ui.hpp"
#include "client/io/link.hpp"

namespace catfish::gui {

/// What every screen may use. Both outlive it.
struct Context {
  Settings& settings;
  Speaker& speaker;
};

/// The window is redrawn after input, after an update, and at next_change(); otherwise never.
/// A screen that another covers still gets update() and advance().
class Screen {
 public:
  virtual ~Screen() = default;

  /// Draws the whole window and declares the controls. It is also called, unseen, before each
  /// input, so it must not move anything on: that is for advance().
  virtual void show(Ui& ui) = 0;
  /// Input that no control used. Tab and the arrows move the focus unless this returns true, and
  /// come here first only while nothing has the focus. KeyUp and Blurred always come.
  virtual bool handle(const Input& /*event*/, Time /*now*/) { return false; }

  virtual void update(const client::Update& /*update*/, Time /*now*/) {}
  /// Called before each redraw.
  virtual void advance(Time /*now*/) {}
  /// When advance() and a redraw are next due: `now` while something moves, kNever when idle.
  virtual Time next_change(Time /*now*/) const { return kNever; }
};

}  // namespace catfish::gui
