#include <fmt/format.h>

#include <numeric>
#include <thread>

#include "client/cli/commands.hpp"
#include "client/cli/level_flag.hpp"
#include "client/cli/output.hpp"
#include "client/cli/simulation.hpp"
#include "client/cli/user_program.hpp"
#include "common/deal_text/deal_reader.hpp"
#include "common/flags/rule_flags.hpp"
#include "common/os/standard_streams.hpp"
#include "common/text/utf8.hpp"

namespace catfish::cli {
namespace {

constexpr std::uint64_t kMostGames = 1'000'000'000'000;
constexpr std::size_t kBarWidth = 40;
constexpr std::size_t kMostBins = 16;

struct SimulateFlags {
  SimulationPlan plan;
  BySeat<std::string> programs;  ///< Empty where a level chooses.
  std::vector<std::string> program_arguments;

  bool has_program() const { return !programs.first.empty() || !programs.second.empty(); }
  std::string player(Seat seat) const {
    return programs[seat].empty() ? name_of(plan.levels[seat])
                                  : program_name(programs[seat], program_arguments);
  }
};

struct Bin {
  std::size_t from = 0;
  std::size_t to = 0;
  std::uint64_t games = 0;
};

/// 1, 2, 5, 10, 20 and so on.
std::size_t round_width(std::size_t least) {
  for (std::size_t power = 1;; power *= 10) {
    for (const std::size_t digit : {1U, 2U, 5U}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

/// The last bin takes the long tail.
std::vector<Bin> bins_of(const Tally& tally) {
  const std::size_t width = round_width(tally.percentile(99) / kMostBins + 1);
  const std::size_t longest = tally.longest->moves;
  std::vector<Bin> bins;
  for (std::size_t from = 1; from <= longest; from = bins.back().to + 1) {
    const std::size_t to =
        from > tally.percentile(99) ? longest : std::min(from + width - 1, longest);
    const auto counts = std::span(tally.by_length).subspan(from, to - from + 1);
    bins.push_back({from, to, std::accumulate(counts.begin(), counts.end(), std::uint64_t{0})});
  }
  return bins;
}

double ratio(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

Json json_of_notable(const std::optional<NotableGame>& game) {
  if (!game) return {};
  return {{"moves", game->moves}, {"deal", deal_text::write_deal(game->deal)}};
}

Json json_of_pairs(const SimulateFlags& given, const Tally& tally) {
  Json json = {{"deals", given.plan.games}};
  for (const Seat seat : kSeats) {
    const WinShare won = win_share(tally.pairs[seat]);
    json[std::string(to_string(seat))] = {{"player", given.player(seat)},
                                          {"wins", won.wins},
                                          {"share", won.share},
                                          {"low", won.low},
                                          {"high", won.high}};
  }
  return json;
}

void print_json_tally(const SimulateFlags& given, const Tally& tally) {
  const SimulationPlan& plan = given.plan;
  Json histogram = Json::array();
  for (const Bin& bin : bins_of(tally)) {
    histogram.push_back({{"from", bin.from}, {"to", bin.to}, {"games", bin.games}});
  }
  Json json = {{"games", tally.games},
               {"first_wins", tally.wins.first},
               {"second_wins", tally.wins.second},
               {"draws", tally.draws()},
               {"endless", tally.endless},
               {"moves",
                {{"total", tally.total_moves},
                 {"mean", ratio(tally.total_moves, tally.games)},
                 {"median", tally.percentile(50)},
                 {"p90", tally.percentile(90)},
                 {"p99", tally.percentile(99)},
                 {"max", tally.longest->moves}}},
               {"seed", plan.seed},
               {"rules", json_of(plan.rules)},
               {"histogram", histogram},
               {"longest", json_of_notable(tally.longest)},
               {"an_endless", json_of_notable(tally.first_endless)}};
  if (most_choices(plan.rules) > 1) {
    for (const Seat seat : kSeats) {
      const std::string key(to_string(seat));
      const bool is_program = !given.programs[seat].empty();
      json["levels"][key] = is_program ? Json() : Json(given.player(seat));
      if (is_program) json["programs"][key] = text::printable(given.programs[seat]);
    }
  }
  if (plan.paired) json["paired"] = json_of_pairs(given, tally);
  print(json);
}

void print_notable(const char* title, const NotableGame& game, const Rules& rules) {
  const std::string flags = flags::as_flags(rules);
  fmt::print("\n# {}, {}{}\n{}", title, counted(game.moves, "move"),
             flags.empty() ? "" : "; judge it with " + flags, deal_text::write_deal(game.deal));
}

void print_pairs(const SimulateFlags& given, const Tally& tally) {
  const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
  const bool are_alike = given.player(Seat::First) == given.player(Seat::Second);
  std::vector<std::vector<std::string>> rows = {{"Player", "Wins", "Share", "95% interval"}};
  for (const Seat seat : kSeats) {
    const WinShare won = win_share(tally.pairs[seat]);
    const std::string which = are_alike ? fmt::format(" ({})", to_string(seat)) : "";
    rows.push_back({given.player(seat) + which, std::to_string(won.wins), percent(won.share),
                    percent(won.low) + " to " + percent(won.high)});
  }
  print_table(rows);
  fmt::print("\n{}, each played from both seats; {}\n", counted(given.plan.games, "deal"),
             counted(tally.draws(), "draw"));
}

void print_tally(const SimulateFlags& given, const Tally& tally) {
  const SimulationPlan& plan = given.plan;
  const std::string players =
      most_choices(plan.rules) > 1
          ? fmt::format(", {} against {}", given.player(Seat::First), given.player(Seat::Second))
          : "";
  fmt::print("{}, {}{}, seed {}\n\n", counted(tally.games, "game"),
             rules_in_words(plan.rules, false), players, plan.seed);
  if (plan.paired) return print_pairs(given, tally);
  const auto print_share = [&](const char* label, std::uint64_t count) {
    fmt::print("{:<12}{:>13}  {:7.3f}%\n", label, count, 100 * ratio(count, tally.games));
  };
  print_share("First wins", tally.wins.first);
  print_share("Second wins", tally.wins.second);
  print_share("Draws", tally.draws());
  if (plan.rules.baskets) return fmt::print("\nMoves: {} in every game\n", tally.longest->moves);
  print_share("  endless", tally.endless);
  fmt::print("\nMoves: mean {:.1f}, median {}, 90th percentile {}, 99th {}, most {}\n\n",
             ratio(tally.total_moves, tally.games), tally.percentile(50), tally.percentile(90),
             tally.percentile(99), tally.longest->moves);
  const std::vector<Bin> bins = bins_of(tally);
  const std::uint64_t fullest = std::ranges::max(bins, {}, &Bin::games).games;
  for (const Bin& bin : bins) {
    fmt::print("{:>7} - {:<7} {:6.2f}% {}\n", bin.from, bin.to, 100 * ratio(bin.games, tally.games),
               std::string((bin.games * kBarWidth + fullest - 1) / fullest, '#'));
  }
  print_notable("The longest deal", *tally.longest, plan.rules);
  if (tally.first_endless) print_notable("An endless deal", *tally.first_endless, plan.rules);
}

Tally simulate_with_progress_bar(const SimulationPlan& plan) {
  std::uint64_t next_step = 0;
  const auto draw = [&](std::uint64_t done) {
    if (done < next_step) return;
    const std::uint64_t percent = 100 * done / plan.games;
    next_step = ((percent + 1) * plan.games + 99) / 100;
    fmt::print(stderr, "\r[{:<{}}] {:2}%", std::string(percent * kBarWidth / 100, '#'), kBarWidth,
               percent);
  };
  const auto erase = [] { fmt::print(stderr, "\r{:{}}\r", "", kBarWidth + 6); };
  try {
    Tally tally = simulate(plan, draw);
    erase();
    return tally;
  } catch (const std::exception&) {
    erase();
    throw;
  }
}

void check_players(const CLI::App& app, const SimulateFlags& given) {
  if (!given.has_program() && !given.program_arguments.empty()) {
    throw BadInput("--program-arg needs --first-program or --second-program");
  }
  if (most_choices(given.plan.rules) == 1) {
    for (const char* flag : {"--first", "--second"})
      flags::warn_if_given(app, flag, "without --pick");
    for (const char* flag : {"--first-program", "--second-program"})
      flags::warn_if_given(app, flag, "without --pick; try --game clever");
  }
  if (given.has_program()) flags::warn_if_given(app, "--threads", "with a program");
}

Tally run_simulation(const SimulateFlags& given) {
  SimulationPlan plan = given.plan;
  BySeat<std::optional<UserProgram>> programs;
  for (const Seat seat : kSeats) {
    if (given.programs[seat].empty()) continue;
    programs[seat].emplace(given.programs[seat], given.program_arguments);
    plan.choosers[seat] = [&, seat](std::uint64_t game, const View& view) {
      return programs[seat]->choose(game, view, given.plan.rules);
    };
  }
  Tally tally =
      os::is_terminal(os::Stream::Error) ? simulate_with_progress_bar(plan) : simulate(plan);
  for (const Seat seat : kSeats) {
    if (programs[seat]) programs[seat]->finish();
  }
  return tally;
}

}  // namespace

Run simulate_command(CLI::App& app) {
  auto given = std::make_shared<SimulateFlags>();
  SimulationPlan& plan = given->plan;
  plan.seed = std::random_device()();
  plan.threads = std::max(std::thread::hardware_concurrency(), 1U);
  app.add_option("--games", plan.games, "How many deals to play")
      ->type_name("N")
      ->required()
      ->transform(flags::number(1, kMostGames));
  app.add_option("--seed", plan.seed, "The same seed gives the same output (default: a new one)")
      ->type_name("S")
      ->transform(flags::number(0));
  app.add_option("--threads", plan.threads, "How many threads to use (default: one for each core)")
      ->type_name("T")
      ->transform(flags::number(1, 1024));
  add_level_flag(app, "--first", plan.levels.first, "Who chooses in the first seat");
  add_level_flag(app, "--second", plan.levels.second, "Who chooses in the second seat");
  add_program_flag(app, "--first-program", given->programs.first,
                   "Your program chooses in the first seat")
      ->excludes("--first");
  add_program_flag(app, "--second-program", given->programs.second,
                   "Your program chooses in the second seat")
      ->excludes("--second");
  add_program_arg_flag(app, given->program_arguments);
  app.add_flag("--paired", plan.paired, "Play each deal from both seats, and compare the players");
  flags::add_rule_flags(app, plan.rules);
  return [given, &app](bool as_json) {
    flags::warn_of_idle_rules(app, given->plan.rules);
    check_players(app, *given);
    const Tally tally = run_simulation(*given);
    as_json ? print_json_tally(*given, tally) : print_tally(*given, tally);
    return 0;
  };
}

}  // namespace catfish::cli
