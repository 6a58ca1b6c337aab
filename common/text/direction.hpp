#pragma once

#include <string>
#include <string_view>

namespace catfish::text {

bool has_right_to_left(std::string_view utf8);

/// For putting into a sentence. Text with right-to-left characters is wrapped in Unicode's
/// invisible isolates, so that it can't reorder what is around it. Other text is unchanged.
std::string isolated(std::string_view utf8);

/// Whether the first letter outside any isolate is of a right-to-left script.
bool starts_right_to_left(std::string_view utf8);

}  // namespace catfish::text
