#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/gui/app/status_bar.hpp"
#include "client/gui/model/effect.hpp"
#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// Owns the screens. From the bottom up: the main screen, those opened over it, the connection's
/// status while there is a server, and at most one dialog on top of all.
class ScreenStack {
 public:
  ScreenStack(Context context, Clipboard& clipboard)
      : context_(context), ui_(clipboard), status_bar_(context) {}

  /// Call it after every change of the AppState, so that no screen outlives what it shows. A new
  /// main screen closes what was open over the old one, apart from the host's panel.
  void set_main_screen(const ScreenId& main_screen);
  void carry_out(const ScreenEffect& effect, Time now);

  void show(Canvas& canvas, Time now);
  /// `canvas` only measures. Returns whether the picture may have changed.
  bool handle(const Input& event, const Canvas& canvas, Time now);
  /// Returns whether a screen asks before the window closes. Those over it are closed, so that its
  /// question can be seen.
  bool ask_before_closing();
  void advance(Time now);
  Time next_change(Time now) const;

  bool shows_local_play() const;
  const Ui& ui() const { return ui_; }

 private:
  std::vector<Screen*> all() const;
  std::unique_ptr<Screen> make(const ScreenId& id) const;
  void open(const ScreenId& id);
  void replace_main_screen(const ScreenId& main_screen);
  void close_top();
  void keep_only(std::size_t count);
  void toast(const effect::Toast& toast, Time now);

  Context context_;
  Ui ui_;
  StatusBar status_bar_;
  std::size_t main_screen_index_ = std::variant_npos;  ///< Its kind of ScreenId.
  std::vector<std::unique_ptr<Screen>> screens_;
  std::unique_ptr<Screen> connection_status_;
  std::unique_ptr<Screen> top_dialog_;
  std::string toast_;
  Time toast_ends_at_{};
};

}  // namespace catfish::gui
