#pragma once

#include <memory>
#include <optional>

#include "client/gui/base/clipboard.hpp"
#include "client/gui/base/input.hpp"
#include "common/wire/time.hpp"

namespace catfish::gui {

/// All that the X server tells us: input, pasted text, and what happens to the window.
class X11Events final : public Clipboard {
 public:
  /// What has happened to the window itself.
  struct Changes {
    bool close_asked = false;
    bool exposed = false;
    bool placement_changed = false;
    std::optional<bool> focused;
    std::optional<Size> size;  ///< In pixels.
  };

  explicit X11Events(unsigned long window);
  ~X11Events() override;
  X11Events(const X11Events&) = delete;
  X11Events& operator=(const X11Events&) = delete;

  /// `field` is where text is being typed, in units, if anywhere. Input that follows a paste is
  /// held back for a moment, so that the text comes first.
  std::optional<Input> next_input(std::optional<Rect> field, Time now);
  /// What next_input() has come across since the last call.
  Changes take_changes();

  void ask_for(Selection selection) override;
  void offer(Selection selection, const std::string& text) override;

 private:
  class Reader;
  std::unique_ptr<Reader> reader_;
};

}  // namespace catfish::gui
