#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/deal_text/line.hpp"

namespace catfish::deal_text {

/// The piles of a JSON object such as `judge --json` prints, as labelled lines. Empty if the text
/// is not an object with lists of ranks under "first" and "second".
std::optional<std::vector<Line>> lines_from_json(const std::string& utf8);

}  // namespace catfish::deal_text
