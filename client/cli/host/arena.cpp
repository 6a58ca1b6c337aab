#include <fmt/format.h>

#include "client/cli/arena_output.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/host/host_connection.hpp"
#include "common/flags/rule_flags.hpp"
#include "common/game/game_kinds.hpp"

namespace catfish::cli {
namespace {

struct ArenaFlags {
  std::string game = "quick";
  std::uint32_t minutes = 10;
  std::uint32_t seconds = 0;
  std::uint32_t turn_seconds = 0;
  Rules rules;
};

void add_start_command(CLI::App& arena, HostActions& actions) {
  CLI::App* app = arena.add_subcommand("start", "Start an arena");
  auto given = std::make_shared<ArenaFlags>();
  std::map<std::string, Rules> games;
  for (const GameKindInfo& game : kGameKinds) games.emplace(game.name, game.rules);
  const CLI::Option* named = app->add_option("GAME", given->game, "The game (default: quick)")
                                 ->check(CLI::IsMember(games));
  CLI::Option* minutes =
      app->add_option("--minutes", given->minutes, "How long it lasts (default: 10)")
          ->type_name("N")
          ->transform(flags::number(1, kMaxArenaSeconds / 60));
  app->add_option("--seconds", given->seconds, "How long it lasts, in seconds")
      ->type_name("S")
      ->transform(flags::number(kMinArenaSeconds, kMaxArenaSeconds))
      ->excludes(minutes);
  app->add_option("--turn-seconds", given->turn_seconds,
                  "The turn clock (default: 5, or 15 with a choice of cards)")
      ->type_name("S")
      ->transform(flags::number(1, kMaxTurnSeconds));
  CLI::App* rules = &flags::add_rule_flags(*app, given->rules);
  rules->description("Give these in place of a GAME");
  actions[app] = [=] {
    const bool has_rules = rules->count_all() > 0;
    if (has_rules && named->count() > 0)
      throw BadInput("give a game's name or rule flags, not both. To add to a game, use --game");
    const Rules game = has_rules ? given->rules : games.at(given->game);
    const std::uint32_t seconds = given->seconds != 0 ? given->seconds : 60 * given->minutes;
    flags::warn_of_idle_rules(*app, game);
    return control_action(client::request::start_arena(game, seconds, given->turn_seconds));
  };
}

void show_arena(const HostConnection& connection, bool as_json) {
  const std::optional<client::ArenaState>& arena = connection.state().arena;
  if (as_json) return print(arena ? json_of(*arena) : Json());
  arena ? print_arena(*arena) : fmt::print("There is no arena.\n");
}

}  // namespace

void add_arena_commands(CLI::App& host, HostActions& actions) {
  CLI::App& arena = *host.add_subcommand("arena", "Start, end or show a timed arena");
  add_start_command(arena, actions);
  actions[arena.add_subcommand("end", "End it now, or take its podium down")] = [] {
    return control_action(client::request::with(&v1::HostCommand::set_end_arena, true));
  };
  actions[arena.add_subcommand("show", "Show its clock and standings")] = [] {
    return HostAction(show_arena);
  };
  require_one_command(arena);
}

}  // namespace catfish::cli
