#include "client/core/match/bot.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "client/cli/arena_output.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/level_flag.hpp"
#include "client/cli/match_printer.hpp"
#include "client/cli/program_agent.hpp"
#include "client/cli/remote_flags.hpp"
#include "client/cli/server_link.hpp"
#include "client/core/arena/arena_bot.hpp"
#include "common/flags/rule_flags.hpp"

namespace catfish::cli {
namespace {

struct BotFlags {
  RemoteFlags remote;
  client::BotPlan plan;
  Rules rules;
  std::uint32_t delay = 0;
  std::filesystem::path save;
  bool arena = false;
  std::string program;
  std::vector<std::string> program_arguments;

  client::ConnectOptions connect_options() const {
    client::ConnectOptions options = remote.connect_options(client::Role::Bot);
    options.records_folder = save;
    return options;
  }
};

/// Lets `agent` play, with the user's program to choose its cards if there is one. Hands each
/// update to `show` until the agent has finished.
void play_until_finished(const BotFlags& given, std::unique_ptr<client::Agent> agent,
                         const std::function<void(const client::Update&)>& show) {
  std::optional<UserProgram> program;
  const ProgramAgent* asking = nullptr;
  if (!given.program.empty()) {
    program.emplace(given.program, given.program_arguments);
    auto with_program = std::make_unique<ProgramAgent>(std::move(agent), *program);
    asking = with_program.get();
    agent = std::move(with_program);
  }
  {
    client::SessionThread link(given.connect_options(), {}, std::move(agent));
    if (given.arena) fmt::print(stderr, "playing in the arena as soon as one is running\n");
    follow_updates(link, [&](const client::Update& update) {
      if (asking != nullptr) asking->throw_if_failed();
      show(update);
      return !update.finished;
    });
  }
  if (program) program->finish();
}

/// Warns once that --level or --program has nothing to choose.
class UnusedFlagWarning {
 public:
  explicit UnusedFlagWarning(const CLI::App& app) : app_(app) {}

  void check(const Rules& rules) {
    if (most_choices(rules) > 1 || std::exchange(has_warned_, true)) return;
    for (const char* flag : {"--level", "--program"})
      flags::warn_if_given(app_, flag, "in a match without --pick");
  }

 private:
  const CLI::App& app_;
  bool has_warned_ = false;
};

/// These happen when the server was killed, or the arena has just ended. The bot plays on.
bool is_harmless_in_an_arena(const client::Event& event) {
  using enum client::ErrorCode;
  const auto* reported = std::get_if<client::event::ErrorReported>(&event);
  if (reported == nullptr) return false;
  const client::ErrorCode code = reported->error.code;
  return code == MatchGone || code == DealWithheld || code == NoArena || code == WrongState;
}

/// The bot watches while it waits in a queue, but reports only its own matches.
bool is_about_others(const client::Event& event) {
  return std::visit(
      [](const auto& kind) {
        if constexpr (requires { kind.match; }) return !kind.match.view.seat;
        if constexpr (requires { kind.after; }) return !kind.after.seat;
        return false;
      },
      event);
}

void print_arena_result(const client::ArenaState& arena, bool as_json) {
  if (!as_json) return print_arena(arena);
  print({{"event", "arena"},
         {"arena", json_of(arena)},
         {"you", arena.us ? json_of(*arena.us) : Json()}});
}

std::string why_taken_out(client::TakenOut reason) {
  static constexpr std::array<const char*, 5> kReasons = {
      "the reason is newer than this program", "it left a match", "it was not ready in time",
      "the clock laid all its cards in a match; try a shorter --delay or a faster program",
      "the host took it out"};
  return kReasons.at(static_cast<std::size_t>(reason));
}

int run_arena_bot(const CLI::App& app, const BotFlags& given, bool as_json) {
  MatchPrinter printer(as_json);
  UnusedFlagWarning warning(app);
  auto bot = std::make_unique<client::ArenaBot>(given.plan.level, Duration(given.delay));
  play_until_finished(given, std::move(bot), [&](client::Update update) {
    if (update.state.match) warning.check(update.state.match->summary.rules);
    for (const client::Event& event : update.events) {
      if (is_harmless_in_an_arena(event))
        flags::warn(app, describe(std::get<client::event::ErrorReported>(event).error));
    }
    std::erase_if(update.events, is_harmless_in_an_arena);
    printer.print_update(update);
    const std::optional<client::ArenaState>& arena = update.state.arena;
    if (update.finished && arena && arena->over) print_arena_result(*arena, as_json);
    if (update.finished && arena && !arena->over && arena->taken_out && !update.state.error) {
      throw std::runtime_error("the bot is out of the arena: " + why_taken_out(*arena->taken_out));
    }
  });
  if (printer.error()) throw ServerError(*printer.error(), given.connect_options().address);
  return printer.has_deal_warning() ? flags::kFailed : 0;
}

int run_bot(const CLI::App& app, const BotFlags& given, bool has_rules, bool as_json) {
  client::BotPlan plan = given.plan;
  if (has_rules && plan.match_id != 0) {
    throw BadInput("rule flags open a new match, so they can't go with --join");
  }
  if (has_rules) plan.rules = given.rules;
  plan.password =
      has_rules ? given.remote.match_password.value_or("") : given.remote.password_for_match();
  plan.delay = Duration(given.delay);

  MatchPrinter printer(as_json);
  UnusedFlagWarning warning(app);
  play_until_finished(given, std::make_unique<client::Bot>(plan), [&](client::Update update) {
    std::erase_if(update.events, is_about_others);
    // The rules of another's match can change until the deal.
    const std::optional<client::MatchState>& match = update.state.match;
    if (match && (has_rules || match->summary.phase != client::Phase::Waiting)) {
      warning.check(match->summary.rules);
    }
    printer.print_update(update);
  });
  if (printer.error()) throw ServerError(*printer.error(), given.connect_options().address);
  return printer.has_deal_warning() ? flags::kFailed : 0;
}

}  // namespace

Run bot_command(CLI::App& app) {
  auto given = std::make_shared<BotFlags>();
  given->remote.declare(app);
  given->remote.declare_match_password(app);
  app.add_option("--join", given->plan.match_id, "The match to join (default, or 0: any open one)")
      ->type_name("ID")
      ->transform(flags::number(0));
  app.add_option("--delay", given->delay, "Wait this long before each move (default: 0)")
      ->type_name("MS")
      ->transform(flags::number(0, 3'600'000));
  app.add_option("--matches", given->plan.matches, "How many to play (default: 1)")
      ->type_name("N")
      ->transform(flags::number(1));
  app.add_option("--save", given->save, "Where records go (default: in your data folder)")
      ->type_name("DIR");
  add_level_flag(app, "--level", given->plan.level, "Who chooses the cards");
  add_program_flag(app, "--program", given->program, "Your program chooses the cards")
      ->excludes("--level");
  add_program_arg_flag(app, given->program_arguments)->needs("--program");
  app.add_flag("--arena", given->arena, "Wait for an arena, and play in it until it ends")
      ->excludes("--join", "--matches", "--match-password");
  CLI::App& rules = flags::add_rule_flags(app, given->rules);
  rules.description("With any of these the bot opens a match of its own");
  return [given, &app, &rules](bool as_json) {
    if (app.count("--save") == 0) given->save = usual_records_folder(app);
    if (given->arena && rules.count_all() > 0) {
      throw BadInput("the host picks an arena's game, so rule flags can't go with --arena");
    }
    if (given->arena) return run_arena_bot(app, *given, as_json);
    flags::warn_of_idle_rules(rules, given->rules);
    return run_bot(app, *given, rules.count_all() > 0, as_json);
  };
}

}  // namespace catfish::cli
