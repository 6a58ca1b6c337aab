#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/base/clipboard.hpp"
#include "client/gui/base/input.hpp"
#include "client/gui/desktop/placement.hpp"

// What SFML lacks. Each system has a folder that implements all of this header.
namespace catfish::gui {

/// The desktop finds our icon and menu entry by this name.
inline constexpr const char* kWindowClass = "cat-fishing";

/// Runs `start` so that what it prints reaches the terminal that started the program. What is
/// printed where the system gives a window no terminal is shown in a box as the program ends.
void with_terminal(const std::function<void()>& start);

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

  /// Windows doesn't return from SFML's poll while the user drags the window or its edge. It calls
  /// this for each frame instead, with the size inside the window, which SFML doesn't know yet.
  using DragFrame = std::function<void(Area inside)>;

  /// SFML has already moved the window to `placement.area`. Only the size of `least` counts.
  NativeWindow(sf::WindowHandle window, const Placement& placement, Area least);
  ~NativeWindow();
  NativeWindow(const NativeWindow&) = delete;
  NativeWindow& operator=(const NativeWindow&) = delete;

  Events poll();
  void while_dragged(const DragFrame& run_frame);

  /// `field` is where text is being typed, in pixels, if anywhere. The input method is on only
  /// there, since with pinyin on it would take the keys that play a card.
  void type_in(std::optional<Rect> field, Rect caret);
  /// Unlike SFML's answer, this one counts the input method as a part of the window.
  bool has_focus() const;

  /// Returns the text if it is at hand. Otherwise it may come later, among the inputs.
  std::optional<std::string> ask_for(Selection selection);
  void offer(Selection selection, const std::string& text);

  /// SFML 3.1 loses all but ASCII from a title, unless a window manager is running.
  void set_title(const std::string& title) const;
  void set_urgent(bool urgent) const;
  bool is_minimised() const;
  bool is_maximised() const;
  /// On the monitor that the window is on. SFML would make a new window on the primary one.
  void set_full_screen(bool full_screen);
  bool is_full_screen() const;

  /// Whether swap_part() may stand in for SFML's swap of the whole window.
  bool has_partial_swap() const;
  /// Shows a part of OpenGL's back buffer, which keeps its pixels. Returns false instead if the
  /// window has been exposed or resized since the last poll.
  bool swap_part(Area part, int window_height) const;

  /// It costs nothing while `on` stays the same.
  void keep_screen_on(bool on);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace catfish::gui
