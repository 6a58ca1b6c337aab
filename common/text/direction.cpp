#include "common/text/direction.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "common/text/utf8.hpp"

namespace catfish::text {
namespace {

int bidi_class_of(char32_t code_point) {
  return utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point))->bidi_class;
}

bool reorders_its_neighbours(char32_t code_point) {
  const int kind = bidi_class_of(code_point);
  return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL ||
         kind == UTF8PROC_BIDI_CLASS_AN;
}

}  // namespace

bool has_right_to_left(std::string_view utf8) {
  return std::ranges::any_of(decode(utf8), reorders_its_neighbours);
}

std::string isolated(std::string_view utf8) {
  if (!has_right_to_left(utf8)) return std::string(utf8);
  return "\u2068" + std::string(utf8) + "\u2069";  // NOLINT(misc-misleading-bidirectional)
}

bool starts_right_to_left(std::string_view utf8) {
  int depth = 0;
  for (const char32_t code_point : decode(utf8)) {
    switch (bidi_class_of(code_point)) {
      case UTF8PROC_BIDI_CLASS_LRI:
      case UTF8PROC_BIDI_CLASS_RLI:
      case UTF8PROC_BIDI_CLASS_FSI: ++depth; break;
      case UTF8PROC_BIDI_CLASS_PDI: depth = std::max(depth - 1, 0); break;
      case UTF8PROC_BIDI_CLASS_L:
        if (depth == 0) return false;
        break;
      case UTF8PROC_BIDI_CLASS_R:
      case UTF8PROC_BIDI_CLASS_AL:
        if (depth == 0) return true;
        break;
      default: break;
    }
  }
  return false;
}

}  // namespace catfish::text
