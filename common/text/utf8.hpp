#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace catfish::text {

inline constexpr char32_t kReplacement = U'\uFFFD';

/// Each byte that is not part of valid UTF-8 becomes kReplacement.
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view code_points);
bool is_utf8(std::string_view bytes);

/// Control codes, line separators, and the marks that reverse the text after them.
bool is_control(char32_t code_point);
bool is_space(char32_t code_point);
/// A letter of any script, Chinese characters included.
bool is_letter(char32_t code_point);
/// Takes two columns of a terminal, as Chinese characters and emoji do.
bool is_wide(char32_t code_point);
/// The width in a terminal. Combining marks and joiners take none.
std::size_t columns(std::string_view utf8);

/// Nothing in it can be seen: it has only spaces, fillers, and marks with no letter to sit on.
bool is_blank(std::string_view utf8);
/// Valid UTF-8 of 1 to `max_length` code points, none of them a control.
bool is_plain_line(std::string_view utf8, std::size_t max_length);
/// Safe for a log, a terminal or a label: controls and bad bytes replaced, cut to `max_length`.
std::string printable(std::string_view utf8, std::size_t max_length = std::string::npos);

/// The ASCII character for a full-width form, which Chinese input methods type; else unchanged.
char32_t to_half_width(char32_t code_point);
std::string trim(std::string_view utf8);

}  // namespace catfish::text
