#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "client/core/state.hpp"

/// The game's values as JSON and as text. JSON keys, once released, stay.
namespace catfish::cli {

using Json = nlohmann::ordered_json;

/// One line, flushed.
void print(const Json& json);
/// Columns as wide as their widest cell, with Chinese characters counted double.
void print_table(const std::vector<std::vector<std::string>>& rows);

Json json_of(std::optional<Seat> seat);
Json json_of(const Rules& rules);
Json json_of(const Move& move);
Json json_of(const client::Summary& summary);
Json ranks_of(const Cards& cards);

/// "classic", or the flags that give the rules.
std::string rules_in_words(const Rules& rules, bool preset);
/// "Ann wins: Bo ran out of cards".
std::string outcome_in_words(const Outcome& outcome, const BySeat<std::string>& names);
/// "1 move", "2 moves".
std::string counted(std::uint64_t count, const std::string& noun);

}  // namespace catfish::cli
