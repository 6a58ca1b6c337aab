#pragma once

#include <string>

namespace catfish::gui {

struct FontFile {
  std::string path;
  bool has_chinese = false;
};

/// One font for everything, since SFML has no fallback. Throws std::runtime_error if there is none.
FontFile find_font();

}  // namespace catfish::gui
