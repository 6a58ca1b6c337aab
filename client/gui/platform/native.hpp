#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/base/input.hpp"
#include "client/gui/desktop/placement.hpp"

// What SFML lacks. Each system has a folder that implements all of this header.
namespace catfish::gui {

/// The desktop finds our icon and menu entry by this name.
inline constexpr const char* kWindowClass = "cat-fishing";

/// Throws if there is no display, or it can't do OpenGL. Call it before any thread starts, and
/// before anything of SFML's, which would crash instead.
void prepare_display();

/// The monitors as they are now.
Desktop read_desktop();

/// The system's side of a window that SFML has made.
class NativeWindow {
 public:
  struct Events {
    std::vector<Input> inputs;  ///< Those that don't pass through SFML.
    bool exposed = false;
    bool placement_changed = false;
  };

  /// Only the size of `least` counts.
  NativeWindow(sf::WindowHandle window, Area least);
  ~NativeWindow();
  NativeWindow(const NativeWindow&) = delete;
  NativeWindow& operator=(const NativeWindow&) = delete;

  Events poll();

  /// `field` is where text is being typed, in pixels, if anywhere. The input method is on only
  /// there, since with pinyin on it would take the keys that play a card.
  void type_in(std::optional<Rect> field);
  /// While it does, SFML gets no keys and thinks that the window has lost the focus.
  bool input_method_has_focus() const;

  /// The primary selection is the text that was last selected, which a middle click pastes.
  void ask_for_primary();
  void offer_primary(const std::string& text);

  /// SFML 3.1 loses all but ASCII from a title, unless a window manager is running.
  void set_title(const std::string& title) const;
  void set_urgent(bool urgent) const;
  void maximise() const;
  bool is_maximised() const;
  /// On the monitor that the window is on. SFML would make a new window on the primary one.
  void set_full_screen(bool full_screen);
  bool is_full_screen() const;

  /// It costs nothing while `on` stays the same.
  void keep_screen_on(bool on);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace catfish::gui
