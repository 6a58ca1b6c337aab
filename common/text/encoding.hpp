#pragma once

#include <string>
#include <string_view>

namespace catfish::text {

/// The text of a file in UTF-8, UTF-16 with a byte-order mark, or GBK, without the mark.
/// Throws std::runtime_error for any other encoding.
std::string to_utf8(std::string_view bytes);

}  // namespace catfish::text
