#pragma once

#include <string>
#include <string_view>

namespace catfish::text {

/// The text of a file as editors save it: UTF-8, UTF-16, UTF-32 or GBK, less any byte-order mark.
/// Throws std::runtime_error for anything else.
std::string to_utf8(std::string_view bytes);

}  // namespace catfish::text
