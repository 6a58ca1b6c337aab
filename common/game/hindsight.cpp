#include "common/game/hindsight.hpp"

#include <algorithm>
#include <vector>

#include "common/game/look_ahead.hpp"

namespace catfish {
namespace {

constexpr std::size_t kSuspects = 6;
constexpr std::uint32_t kFirstLookEffort = kTigerEffort / 2;
constexpr std::uint32_t kSecondLookEffort = 6 * kTigerEffort;
constexpr double kLeastCost = 1;

struct Decision {
  View view;
  std::uint32_t choice = 0;
  CostlyMove judged;

  void judge(const Rules& rules, std::uint32_t effort) {
    const std::vector<double> leads = expected_leads(view, rules, effort, effort);
    const auto best = std::ranges::max_element(leads);
    judged = {view.moves + 1, *view.seat, view.hand[choice],
              view.hand[static_cast<std::size_t>(best - leads.begin())], *best - leads[choice]};
  }
};

std::vector<Decision> decisions_in(const Game& played, std::optional<Seat> seat) {
  std::vector<Decision> decisions;
  Game replay(played.deal(), played.rules(), played.choices());
  BySeat<View> views = {view_of(replay, Seat::First), view_of(replay, Seat::Second)};
  while (replay.moves() < played.moves()) {
    const bool had_choice = replay.choice_count() > 1;
    const Move move = replay.play();
    if (had_choice && seat.value_or(move.seat) == move.seat) {
      decisions.push_back({views[move.seat], move.choice, {}});
    }
    for (const Seat viewer : kSeats) follow(views[viewer], move, played.rules());
  }
  return decisions;
}

void rank_by_cost(std::vector<Decision>& decisions, const Rules& rules, std::uint32_t effort) {
  for (Decision& decision : decisions) decision.judge(rules, effort);
  std::ranges::sort(decisions, {}, [](const Decision& decision) {
    return std::pair(-decision.judged.cost, decision.judged.number);
  });
}

}  // namespace

std::optional<CostlyMove> costliest_move(const Game& played, std::optional<Seat> seat) {
  if (most_choices(played.rules()) < 2) return std::nullopt;
  std::vector<Decision> decisions = decisions_in(played, seat);
  rank_by_cost(decisions, played.rules(), kFirstLookEffort);
  // The largest of many rough figures is mostly luck, so the top few get a longer look.
  decisions.resize(std::min(decisions.size(), kSuspects));
  rank_by_cost(decisions, played.rules(), kSecondLookEffort);
  if (decisions.empty() || decisions.front().judged.cost < kLeastCost) return std::nullopt;
  return decisions.front().judged;
}

}  // namespace catfish
