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
  /// Another program holds the text, so it comes later as input::Pasted, or never.
  virtual void ask_for(Selection selection) = 0;
  virtual void offer(Selection selection, const std::string& text) = 0;
};

}  // namespace catfish::gui
