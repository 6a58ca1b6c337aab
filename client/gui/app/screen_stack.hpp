#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/gui/screens/screen.hpp"

namespace catfish::gui {

/// The screens from the bottom up: one base, those opened over it, and a cover over them all.
class ScreenStack {
 public:
  explicit ScreenStack(Clipboard& clipboard) : ui_(clipboard) {}

  /// Closes all that was open over the old one.
  void set_base(std::unique_ptr<Screen> screen);
  void set_cover(std::unique_ptr<Screen> screen);
  /// A dialog over even the cover, which stays while the screens beneath it change.
  void set_question(std::unique_ptr<Screen> screen);
  void open(std::unique_ptr<Screen> screen);
  void close_top();
  void close_all();
  /// A line that fades by itself.
  void toast(std::string line, Time now);

  void show(Canvas& canvas, Time now);
  /// `canvas` only measures. Returns whether the picture may have changed.
  bool handle(const Input& event, const Canvas& canvas, Time now);
  void update(const client::Update& update, Time now);
  void advance(Time now);
  Time next_change(Time now) const;

  const Ui& ui() const { return ui_; }

 private:
  std::vector<Screen*> all() const;
  void keep_only(std::size_t count);

  Ui ui_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::unique_ptr<Screen> cover_;
  std::unique_ptr<Screen> question_;
  /// A screen closes from inside its own action, so it must last until that has returned.
  std::vector<std::unique_ptr<Screen>> closed_;
  std::string toast_;
  Time toast_ends_at_{};
};

}  // namespace catfish::gui
