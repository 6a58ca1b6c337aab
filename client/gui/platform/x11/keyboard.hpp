#pragma once

#include <bitset>
#include <deque>
#include <optional>

#include "client/gui/base/input.hpp"
#include "client/gui/platform/x11/xlib.hpp"

namespace catfish::gui::x11 {

/// Turns key events into keys and text. The input method sees them only while a field is typed in,
/// since with pinyin on it would take the keys that play a card.
class Keyboard {
 public:
  explicit Keyboard(::Window window);
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  /// `field` is where text is being typed, in pixels, if anywhere.
  void type_in(std::optional<Rect> field);
  void read(XEvent& event, std::deque<Input>& inputs);
  void release_all() { held_.reset(); }

 private:
  void open_input_method(const char* modifiers);
  void read_press(XKeyEvent& event, std::deque<Input>& inputs);

  ::Window window_;
  ::Window caret_;  ///< The input method shows its candidates beside this window.
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  bool method_quit_ = false;
  std::optional<Rect> field_;
  std::bitset<256> held_;  ///< By key code, as is the next.
  std::bitset<256> repeating_;
};

}  // namespace catfish::gui::x11
