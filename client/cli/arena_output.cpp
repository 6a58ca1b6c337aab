#include "client/cli/arena_output.hpp"

#include <fmt/format.h>

#include "common/game/game_kinds.hpp"

namespace catfish::cli {
namespace {

std::int64_t seconds_left(const client::ArenaState& arena) {
  return arena.over ? 0 : std::chrono::ceil<std::chrono::seconds>(arena.left).count();
}

}  // namespace

Json json_of(const client::ArenaRow& row) {
  return {{"place", row.place},   {"name", row.name},
          {"tag", row.tag},       {"person", person_id(row.person)},
          {"points", row.points}, {"wins", row.wins},
          {"losses", row.losses}, {"draws", row.draws},
          {"is_in", row.is_in}};
}

Json json_of(const client::ArenaState& arena) {
  Json rows = Json::array();
  for (const client::ArenaRow& row : arena.rows) rows.push_back(json_of(row));
  return {{"number", arena.number},
          {"over", arena.over},
          {"paused", !arena.over && !arena.ends_at},
          {"rules", json_of(arena.game.rules)},
          {"turn_seconds", arena.game.turn_seconds},
          {"seconds", arena.seconds},
          {"seconds_left", seconds_left(arena)},
          {"entrants", arena.entrants},
          {"standings", rows}};
}

std::string arena_in_words(const client::ArenaState& arena) {
  const std::optional<GameKind> kind = kind_with(arena.game.rules);
  const std::int64_t left = seconds_left(arena);
  return fmt::format(
      "Arena {} ({}): {}, {}", arena.number,
      kind ? std::string(info_of(*kind).name) : rules_in_words(arena.game.rules, false),
      arena.over ? "over"
                 : fmt::format("{}{}:{:02} left", arena.ends_at ? "" : "paused with ", left / 60,
                               left % 60),
      counted(arena.entrants, "entrant"));
}

void print_arena(const client::ArenaState& arena) {
  fmt::print("{}\n", arena_in_words(arena));
  if (arena.rows.empty()) return;
  std::vector<std::vector<std::string>> rows = {{"#", "NAME", "POINTS", "WINS", "LOSSES", "DRAWS"}};
  for (const client::ArenaRow& row : arena.rows) {
    rows.push_back({std::to_string(row.place), client::tagged(row.name, row.tag),
                    std::to_string(row.points), std::to_string(row.wins),
                    std::to_string(row.losses), std::to_string(row.draws)});
  }
  print_table(rows);
}

}  // namespace catfish::cli
