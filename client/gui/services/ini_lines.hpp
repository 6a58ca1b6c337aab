#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The syntax of settings.ini, line by line, so that a save can keep every line that it doesn't
/// change.
namespace catfish::gui {

struct IniLine {
  std::string text;        ///< As it was typed, without the line end.
  std::string key;         ///< In lower case, with underscores. Empty if the line sets nothing.
  std::string rest;        ///< All that follows the equals sign or colon, trimmed.
  bool is_faulty = false;  ///< Not a setting, a comment, a section header or empty.
};

std::vector<IniLine> split_ini_lines(std::string_view utf8);

struct IniValue {
  std::string text;  ///< Without the quotes around it.
  std::string comment;
  bool may_hold_comment = false;
};

/// Free text may hold # and ;, and older files have it without quotes. So a comment after unquoted
/// free text needs two spaces or a tab before it, and "Ann # me" is read whole.
IniValue read_ini_value(const std::string& rest, bool is_free_text);
/// Adds quotes where the value would not read back without them.
std::string write_ini_line(const std::string& key, const IniValue& value, bool is_free_text);

/// Nothing unless all of `digits` is a number from `least` to `most`.
std::optional<std::int64_t> read_ini_number(const std::string& digits, std::int64_t least,
                                            std::int64_t most);

/// Lower case, and ASCII in place of full-width forms.
std::string folded(std::string_view utf8);

}  // namespace catfish::gui
