#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/gui/base/clipboard.hpp"
#include "client/gui/platform/x11/xlib.hpp"

namespace catfish::gui::x11 {

/// Trades text with other programs, and never waits for them.
class Selections {
 public:
  Selections();
  ~Selections();
  Selections(const Selections&) = delete;
  Selections& operator=(const Selections&) = delete;

  void ask_for(Selection selection);
  bool is_asking() const { return asking_window_ != None; }
  /// An answer that comes after this is ignored.
  void stop_asking();
  void offer(Selection selection, const std::string& text);

  /// Takes any event. Returns the text that was asked for, once all of it has come.
  std::optional<std::string> read(const XEvent& event);

 private:
  void answer(const XSelectionRequestEvent& request);
  std::optional<std::string> read_answer(const XSelectionEvent& answer);
  std::optional<std::string> read_piece();

  ::Window owning_window_;
  std::map<Atom, std::string> offered_;
  ::Window asking_window_ = None;  ///< A new one each time, so that answers can't be mixed up.
  bool in_pieces_ = false;
  bool in_latin_1_ = false;
  std::string received_;
};

}  // namespace catfish::gui::x11
