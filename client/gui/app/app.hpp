#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/gui/app/attention.hpp"
#include "client/gui/app/navigation.hpp"
#include "client/gui/app/screen_stack.hpp"
#include "client/gui/app/settings_tracker.hpp"
#include "client/gui/model/service.hpp"

namespace catfish::gui {

/// Joins the window's parts and decides nothing itself. It gives the screens' commands and the
/// services' results to the navigation, and the navigation's effects to the screens and services.
class App {
 public:
  struct Devices {
    Speaker& speaker;
    Clipboard& clipboard;
    bool has_chinese_font = true;
  };

  /// All that is given by reference must outlive it, apart from `launch`.
  App(const Launch& launch, SettingsTracker& settings, Services services, Devices devices);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// For the desktop's close button.
  void request_close(Time now);
  /// For event::Launched, and for what else the desktop tells.
  void dispatch(Event event, Time now);
  /// Takes in the services' results. Returns whether to redraw.
  bool step(Time now);
  void draw(Canvas& canvas, Time now);
  void handle(const Input& input, const Canvas& canvas, Time now);
  void invalidate() { redraw_at_ = {}; }

  std::string title() const;
  bool wants_attention() const { return attention_.is_wanted(); }
  /// Whether the desktop must not blank the screen, however long nobody touches the computer.
  bool keeps_screen_on() const;
  const Ui& ui() const { return stack_.ui(); }
  const Navigation& navigation() const { return navigation_; }
  bool is_closed() const { return navigation_.is_closed(); }

 private:
  void navigate(Event event, Time now);
  void run_commands(Time now);
  void carry_out(const Effect& effect, Time now);
  void save(const std::optional<effect::SaveSettings>& changed);
  void apply_language();

  SettingsTracker* settings_;
  Services services_;
  Speaker* speaker_;
  Navigation navigation_;
  Attention attention_;
  std::deque<Command> commands_;
  ScreenStack stack_;
  Time redraw_at_{};
};

}  // namespace catfish::gui
