#include <fmt/format.h>

#include <numeric>
#include <thread>

#include "client/cli/commands.hpp"
#include "client/cli/level_flag.hpp"
#include "client/cli/output.hpp"
#include "client/cli/simulation.hpp"
#include "common/deal_text/deal_reader.hpp"
#include "common/flags/rule_flags.hpp"
#include "common/os/standard_streams.hpp"

namespace catfish::cli {
namespace {

constexpr std::uint64_t kMostGames = 1'000'000'000'000;
constexpr std::size_t kBarWidth = 40;
constexpr std::size_t kMostBins = 16;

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

void print_json_tally(const SimulationPlan& plan, const Tally& tally) {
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
    json["levels"] = {{"first", name_of(plan.levels.first)},
                      {"second", name_of(plan.levels.second)}};
  }
  print(json);
}

void print_notable(const char* title, const NotableGame& game, const Rules& rules) {
  const std::string flags = flags::as_flags(rules);
  fmt::print("\n# {}, {}{}\n{}", title, counted(game.moves, "move"),
             flags.empty() ? "" : "; judge it with " + flags, deal_text::write_deal(game.deal));
}

void print_tally(const SimulationPlan& plan, const Tally& tally) {
  const std::string players =
      most_choices(plan.rules) > 1
          ? fmt::format(", {} against {}", name_of(plan.levels.first), name_of(plan.levels.second))
          : "";
  fmt::print("{}, {}{}, seed {}\n\n", counted(tally.games, "game"),
             rules_in_words(plan.rules, false), players, plan.seed);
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
  std::uint64_t shown = UINT64_MAX;
  Tally tally = simulate(plan, [&](std::uint64_t done) {
    const std::uint64_t percent = 100 * done / plan.games;
    if (std::exchange(shown, percent) == percent) return;
    fmt::print(stderr, "\r[{:<{}}] {:2}%", std::string(percent * kBarWidth / 100, '#'), kBarWidth,
               percent);
  });
  fmt::print(stderr, "\r{:{}}\r", "", kBarWidth + 6);
  return tally;
}

}  // namespace

Run simulate_command(CLI::App& app) {
  auto plan = std::make_shared<SimulationPlan>(
      SimulationPlan{.seed = std::random_device()(),
                     .threads = std::max(std::thread::hardware_concurrency(), 1U)});
  app.add_option("--games", plan->games, "How many deals to play")
      ->type_name("N")
      ->required()
      ->transform(flags::number(1, kMostGames));
  app.add_option("--seed", plan->seed, "The same seed gives the same output (default: a new one)")
      ->type_name("S")
      ->transform(flags::number(0));
  app.add_option("--threads", plan->threads, "How many threads to use (default: one a core)")
      ->type_name("T")
      ->transform(flags::number(1, 1024));
  add_level_flag(app, "--first", plan->levels.first, "Who chooses in the first seat, under --pick");
  add_level_flag(app, "--second", plan->levels.second, "And in the second seat");
  flags::add_rule_flags(app, plan->rules);
  return [plan, &app](bool as_json) {
    flags::warn_of_idle_rules(app, plan->rules);
    if (most_choices(plan->rules) == 1) {
      for (const char* flag : {"--first", "--second"})
        flags::warn_if_given(app, flag, "without --pick");
    }
    const Tally tally =
        os::is_terminal(os::Stream::Error) ? simulate_with_progress_bar(*plan) : simulate(*plan);
    as_json ? print_json_tally(*plan, tally) : print_tally(*plan, tally);
    return 0;
  };
}

}  // namespace catfish::cli
