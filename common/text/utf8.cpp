#include "common/text/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace catfish::text {
namespace {

constexpr auto kCompatibilityForm =
    static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);

const utf8proc_property_t& properties_of(char32_t code_point) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point));
}

bool can_be_seen(char32_t code_point) {
  // The Hangul fillers, the empty Braille cell, the null notehead and the object placeholder are
  // letters or symbols that fonts draw as nothing.
  constexpr std::u32string_view kEmpty = U"\u115F\u1160\u3164\uFFA0\u2800\U0001D159\uFFFC";
  // Unicode reserves these as default-ignorable. utf8proc knows only the assigned ones.
  const bool reserved = code_point == 0x2065 || (0xFFF0 <= code_point && code_point <= 0xFFF8) ||
                        (0xE0000 <= code_point && code_point <= 0xE0FFF);
  const utf8proc_property_t& properties = properties_of(code_point);
  return !reserved && properties.ignorable == 0 && properties.category != UTF8PROC_CATEGORY_CF &&
         properties.category != UTF8PROC_CATEGORY_MN &&
         properties.category != UTF8PROC_CATEGORY_ME && !is_space(code_point) &&
         !is_control(code_point) && kEmpty.find(code_point) == std::u32string_view::npos;
}

}  // namespace

std::u32string decode(std::string_view utf8) {
  std::u32string code_points;
  while (!utf8.empty()) {
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                         std::ssize(utf8), &code_point);
    code_points += length > 0 ? static_cast<char32_t>(code_point) : kReplacement;
    utf8.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  }
  return code_points;
}

std::string encode(std::u32string_view code_points) {
  std::string utf8;
  for (const char32_t letter : code_points) {
    const auto code_point = static_cast<utf8proc_int32_t>(letter);
    if (!utf8proc_codepoint_valid(code_point)) continue;
    std::array<utf8proc_uint8_t, 4> bytes{};
    utf8.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code_point, bytes.data()));
  }
  return utf8;
}

bool is_utf8(std::string_view bytes) {
  return encode(decode(bytes)) == bytes;
}

// This set must not grow: stored names pass through it, and fair-deal proofs hash them. So other
// format characters, such as the joiner inside an emoji, are not controls.
bool is_control(char32_t code_point) {
  const utf8proc_property_t& properties = properties_of(code_point);
  switch (properties.bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI: return true;
    default:
      return properties.category == UTF8PROC_CATEGORY_CC ||
             properties.category == UTF8PROC_CATEGORY_ZL ||
             properties.category == UTF8PROC_CATEGORY_ZP;
  }
}

bool is_space(char32_t code_point) {
  // Unicode files these under controls and format characters, not under spaces.
  constexpr std::u32string_view kOtherSpaces = U"\t\r\n\v\f\u200B\uFEFF";
  return properties_of(code_point).category == UTF8PROC_CATEGORY_ZS ||
         kOtherSpaces.find(code_point) != std::u32string_view::npos;
}

bool is_letter(char32_t code_point) {
  const auto category = properties_of(code_point).category;
  return UTF8PROC_CATEGORY_LU <= category && category <= UTF8PROC_CATEGORY_LO;
}

bool is_wide(char32_t code_point) {
  return properties_of(code_point).charwidth == 2;
}

std::size_t columns(std::string_view utf8) {
  std::size_t width = 0;
  for (const char32_t letter : decode(utf8)) width += properties_of(letter).charwidth;
  return width;
}

bool is_blank(std::string_view utf8) {
  return std::ranges::none_of(decode(utf8), can_be_seen);
}

bool is_plain_line(std::string_view utf8, std::size_t max_length) {
  return !utf8.empty() && printable(utf8, max_length) == utf8;
}

std::string printable(std::string_view utf8, std::size_t max_length) {
  std::u32string code_points = decode(utf8).substr(0, max_length);
  std::ranges::replace_if(code_points, is_control, kReplacement);
  return encode(code_points);
}

char32_t to_half_width(char32_t code_point) {
  if (properties_of(code_point).decomp_type != UTF8PROC_DECOMP_TYPE_WIDE) return code_point;
  utf8proc_int32_t narrow = 0;
  const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code_point), &narrow, 1,
                                             kCompatibilityForm, nullptr);
  return count == 1 && narrow < 0x80 ? static_cast<char32_t>(narrow) : code_point;
}

std::string trim(std::string_view utf8) {
  std::u32string code_points = decode(utf8);
  while (!code_points.empty() && is_space(code_points.back())) code_points.pop_back();
  code_points.erase(code_points.begin(), std::ranges::find_if_not(code_points, is_space));
  return encode(code_points);
}

}  // namespace catfish::text
