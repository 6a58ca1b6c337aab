#include "common/deal_text/json_deal.hpp"

#include <nlohmann/json.hpp>

#include "common/deal_text/notation.hpp"

namespace catfish::deal_text {

std::optional<std::vector<Line>> lines_from_json(const std::string& utf8) {
  const auto object = nlohmann::json::parse(utf8, nullptr, false);
  if (!object.contains("first") || !object.contains("second")) return std::nullopt;
  std::string piles;
  // The keys come sorted, so first is before second. A table with cards is an extra line.
  for (const auto& [key, value] : object.items()) {
    if (key == "trace" || (!value.is_structured() && key != "first" && key != "second")) continue;
    if (!value.is_array() || (key != "first" && key != "second" && key != "table"))
      return std::nullopt;
    Cards cards;
    for (const auto& rank : value) {
      if (!rank.is_number_unsigned() || rank > kJoker) return std::nullopt;
      cards.push_back({rank.get<Rank>()});
    }
    piles += key + ": " + write_hand(cards) + '\n';
  }
  std::vector<Line> lines = split_lines(piles);
  for (Line& line : lines) line.number = 0;  // They are not the user's lines.
  return lines;
}

}  // namespace catfish::deal_text
