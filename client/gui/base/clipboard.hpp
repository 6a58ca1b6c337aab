#pragma once

#include <cstdint>
#include <string>

namespace catfish::gui {

enum class Selection : std::uint8_t {
  Copied,   ///< What Ctrl+C took.
  Primary,  ///< What was last selected, which a middle click pastes.
};

class Clipboard {
 public:
  virtual ~Clipboard() = default;
  /// The text comes later as input::Pasted, or never, since another program may hold it.
  virtual void ask_for(Selection selection) = 0;
  virtual void offer(Selection selection, const std::string& text) = 0;
};

}  // namespace catfish::gui
