#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace catfish::cli {

/// Starts a CSV file. Without it, Excel reads UTF-8 as the system's code page.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// One record as RFC 4180 has it, with its line end.
std::string csv_row(const std::vector<std::string>& cells);

/// Puts an apostrophe before text that a spreadsheet would take for a formula, a number or a date,
/// and before text that starts with one. Taking one apostrophe off gives the text back.
std::string kept_as_text(const std::string& text);

}  // namespace catfish::cli
