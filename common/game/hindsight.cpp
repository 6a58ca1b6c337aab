#include "common/game/hindsight.hpp"

#include <algorithm>

#include "common/game/look_ahead.hpp"

namespace catfish {
namespace {

constexpr std::size_t kSuspects = 6;
constexpr std::uint32_t kFirstLookEffort = kTigerEffort / 2;
constexpr std::uint32_t kSecondLookEffort = 6 * kTigerEffort;
constexpr double kLeastCost = 1;

}  // namespace

CostliestMoveSearch::CostliestMoveSearch(const Game& played, std::optional<Seat> seat)
    : rules_(played.rules()) {
  if (most_choices(rules_) < 2) return;
  Game replay(played.deal(), rules_, played.choices());
  BySeat<View> views = {view_of(replay, Seat::First), view_of(replay, Seat::Second)};
  while (replay.moves() < played.moves()) {
    const bool had_choice = replay.choice_count() > 1;
    const Move move = replay.play();
    if (had_choice && seat.value_or(move.seat) == move.seat) {
      decisions_.push_back({views[move.seat], move.choice, {}});
    }
    for (const Seat viewer : kSeats) follow(views[viewer], move, rules_);
  }
}

void CostliestMoveSearch::step() {
  auto& [view, choice, judged] = decisions_.at(next_++);
  const std::uint32_t effort = is_second_look_ ? kSecondLookEffort : kFirstLookEffort;
  const std::vector<double> leads = expected_leads(view, rules_, effort, effort);
  const auto best = std::ranges::max_element(leads);
  judged = {view.moves + 1, *view.seat, view.hand[choice],
            view.hand[static_cast<std::size_t>(best - leads.begin())], *best - leads[choice]};
  if (!is_done()) return;
  std::ranges::sort(decisions_, {}, [](const Decision& decision) {
    return std::pair(-decision.judged.cost, decision.judged.number);
  });
  if (is_second_look_) return;
  // The largest of many rough figures is mostly luck, so the top few get a longer look.
  decisions_.resize(std::min(decisions_.size(), kSuspects));
  next_ = 0;
  is_second_look_ = true;
}

std::optional<CostlyMove> CostliestMoveSearch::result() const {
  if (decisions_.empty() || decisions_.front().judged.cost < kLeastCost) return std::nullopt;
  return decisions_.front().judged;
}

std::optional<CostlyMove> costliest_move(const Game& played, std::optional<Seat> seat) {
  CostliestMoveSearch search(played, seat);
  while (!search.is_done()) search.step();
  return search.result();
}

}  // namespace catfish
