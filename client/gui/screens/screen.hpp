#pragma once

#include <deque>

#include "client/core/event.hpp"
#include "client/gui/base/settings.hpp"
#include "client/gui/base/speaker.hpp"
#include "client/gui/model/app_state.hpp"
#include "client/gui/model/command.hpp"
#include "client/gui/widgets/ui.hpp"

namespace catfish::gui {

/// What every screen may use. All of it outlives the screen.
struct Context {
  Settings& settings;
  const AppState& app;
  Speaker& speaker;
  std::deque<Command>& commands;

  /// The command is carried out after the screen's function has returned.
  void give(Command command) const { commands.push_back(std::move(command)); }
  /// An action for a control.
  Action gives(Command command) const {
    return [&queue = commands, command = std::move(command)] { queue.push_back(command); };
  }
  Action opens(ScreenId screen) const { return gives(command::Open{std::move(screen)}); }
};

/// Whether the StatusBar takes its strip from the bottom of a screen.
enum class StatusBarUse : std::uint8_t { WhenItHasContent, Always, Never };

/// The window is redrawn after input, after an event, and at next_change(); otherwise never.
/// A screen that another covers still gets on_event() and advance().
class Screen {
 public:
  explicit Screen(Context context) : context_(context) {}
  virtual ~Screen() = default;

  /// Draws the whole window and declares the controls. It is also called, unseen, before each
  /// input, so it must change nothing that depends on time: advance() does that.
  virtual void show(Ui& ui) = 0;
  /// Input that no control used. The arrows come here first while nothing has the focus.
  /// Input for which is_release() holds always comes, to every screen.
  virtual bool handle(const Input& /*event*/, Time /*now*/) { return false; }
  /// A dialog lets the screen beneath it show.
  virtual bool is_dialog() const { return false; }
  /// Whether it stays open, with what lies over it, when the main screen beneath it changes.
  virtual bool outlasts_main_screen() const { return false; }
  virtual StatusBarUse status_bar_use() const { return StatusBarUse::WhenItHasContent; }
  /// Whether it shows a game in progress that needs no server.
  virtual bool shows_local_play() const { return false; }
  /// The window is to close. Returns whether this screen has something to lose, and now asks first.
  virtual bool ask_before_closing() { return false; }

  /// Something happened on the server. AppState::session already holds the result.
  virtual void on_event(const client::Event& /*event*/, Time /*now*/) {}
  /// Called before each redraw.
  virtual void advance(Time /*now*/) {}
  /// When advance() and a redraw are next due: `now` while something moves, kNever when idle.
  virtual Time next_change(Time /*now*/) const { return kNever; }

 protected:
  const Context& context() const { return context_; }

 private:
  Context context_;
};

class Dialog : public Screen {
 public:
  using Screen::Screen;
  bool is_dialog() const override { return true; }
};

}  // namespace catfish::gui
