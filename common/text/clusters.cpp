#include "common/text/clusters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <iterator>

namespace catfish::text {

std::vector<std::size_t> cluster_boundaries(std::u32string_view text) {
  std::vector<std::size_t> boundaries = {0};
  utf8proc_int32_t state = 0;
  for (std::size_t next = 1; next < text.size(); ++next) {
    if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[next - 1]),
                                         static_cast<utf8proc_int32_t>(text[next]), &state)) {
      boundaries.push_back(next);
    }
  }
  if (!text.empty()) boundaries.push_back(text.size());
  return boundaries;
}

std::size_t cluster_start(std::u32string_view text, std::size_t position) {
  const std::vector<std::size_t> boundaries = cluster_boundaries(text);
  return *std::prev(std::ranges::upper_bound(boundaries, position));
}

std::size_t cluster_end(std::u32string_view text, std::size_t position) {
  const std::vector<std::size_t> boundaries = cluster_boundaries(text);
  return *std::ranges::lower_bound(boundaries, std::min(position, text.size()));
}

}  // namespace catfish::text
