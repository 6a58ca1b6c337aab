#pragma once

#include <optional>

#include "client/gui/animation/mash_guard.hpp"
#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// Asks whether to trust a server whose key is not the known one. It can appear in the middle of a
/// match, so its buttons are disabled until the player has stopped pressing and clicking.
class KeyQuestion {
 public:
  explicit KeyQuestion(Context context) : context_(context) {}

  void record_press(Time now) { guard_.record_press(now); }
  void advance(Time now);
  Time next_change(Time now) const { return asked_ ? guard_.next_change(now) : kNever; }
  /// For an error of which client::is_key_question() holds.
  void show(Ui& ui, const client::Error& error) const;

 private:
  Context context_;
  MashGuard guard_;
  std::optional<client::Error> asked_;
};

}  // namespace catfish::gui
