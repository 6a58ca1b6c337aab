#pragma once

#include "client/cli/output.hpp"

namespace catfish::cli {

Json json_of(const client::ArenaRow& row);
Json json_of(const client::ArenaState& arena);
/// "Arena 2 (quick): 4:05 left, 30 entrants".
std::string arena_in_words(const client::ArenaState& arena);
void print_arena(const client::ArenaState& arena);

}  // namespace catfish::cli
