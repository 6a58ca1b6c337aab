#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace catfish::text {

// A grapheme cluster is what a reader takes for one character: a letter with its marks, a flag, or
// an emoji with its joiners and skin tone. Positions count code points.

/// In order, with 0 and the end.
std::vector<std::size_t> cluster_boundaries(std::u32string_view text);
/// The last boundary between clusters at or before `position`.
std::size_t cluster_start(std::u32string_view text, std::size_t position);
/// The first boundary between clusters at or after `position`, or the end of the text.
std::size_t cluster_end(std::u32string_view text, std::size_t position);

}  // namespace catfish::text
