#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/cli/simulation.hpp"
#include "common/deal_text/notation.hpp"
#include "common/flags/rule_flags.hpp"

namespace catfish::cli {
namespace {

constexpr std::uint64_t kMostShuffles = 1'000'000;

struct DealFlags {
  std::uint64_t count = 1;
  std::uint64_t seed = std::random_device()();
  std::uint32_t max_moves = kMaxMoves - 1;
  Rules rules;
};

/// One player must lay a whole hand, and with baskets both must.
void refuse_impossible_length(const DealFlags& given) {
  const std::size_t cards = ordered_deck(given.rules).size();
  const std::size_t least =
      std::min<std::size_t>(given.rules.baskets ? cards : cards - 1, given.rules.move_limit);
  if (given.max_moves >= least) return;
  throw BadInput(fmt::format("no deal of {} cards ends within {}; the shortest has {}", cards,
                             counted(given.max_moves, "move"), least));
}

Deal deal_that_ends(Cards& deck, SeededRng& rng, const DealFlags& given) {
  // A game that is too long need not be played to its end.
  Rules rules = given.rules;
  rules.move_limit = std::min(rules.move_limit, given.max_moves + 1);
  for (std::uint64_t shuffles = 0; shuffles < kMostShuffles; ++shuffles) {
    shuffle_cards(deck, rng);
    Game game(split_evenly(deck), rules);
    game.play_to_end();
    if (game.period() == 0 && game.moves() <= given.max_moves) return game.deal();
  }
  throw std::runtime_error(
      fmt::format("none of {} shuffles ended within {}; raise --max-moves or lower --top-rank",
                  kMostShuffles, counted(given.max_moves, "move")));
}

void print_deals(const DealFlags& given, bool as_json) {
  SeededRng rng(given.seed, 0);
  Cards deck = ordered_deck(given.rules);
  // Suits never matter, and would only be in the way of a pupil's program.
  for (Card& card : deck) card.suit = Suit::None;
  for (std::uint64_t index = 0; index < given.count; ++index) {
    const Deal deal = deal_that_ends(deck, rng, given);
    if (as_json) {
      print({{"first", ranks_of(deal.first)}, {"second", ranks_of(deal.second)}});
    } else {
      fmt::print("{}{}", index == 0 ? "" : "\n", deal_text::write_deal(deal));
    }
  }
}

}  // namespace

Run deal_command(CLI::App& app) {
  auto given = std::make_shared<DealFlags>();
  app.add_option("--count", given->count, "How many deals to print (default: 1)")
      ->type_name("N")
      ->transform(flags::number(1));
  app.add_option("--seed", given->seed, "The same seed gives the same deals (default: a new one)")
      ->type_name("S")
      ->transform(flags::number(0));
  app.add_option("--max-moves", given->max_moves, "Only deals that end within this many moves")
      ->type_name("N")
      ->transform(flags::number(1, kMaxMoves));
  flags::add_rule_flags(app, given->rules);
  return [given, &app](bool as_json) {
    flags::warn_of_idle_rules(app, given->rules);
    refuse_impossible_length(*given);
    print_deals(*given, as_json);
    return 0;
  };
}

}  // namespace catfish::cli
