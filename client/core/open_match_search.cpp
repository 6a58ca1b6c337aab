#include "client/core/open_match_search.hpp"

namespace catfish::client {
namespace {

// Long enough to read the rules.
constexpr Duration kWaitForReady = std::chrono::seconds(30);

}  // namespace

void OpenMatchSearch::on_entered(const Command& entry) {
  end();
  const auto* join = std::get_if<command::Join>(&entry);
  if (join != nullptr && join->id == 0) passed_over_ = join->pass_over;
}

void OpenMatchSearch::on_view(const MatchState& match, Time now) {
  if (!passed_over_ || match.summary.phase != Phase::Waiting || !match.view.seat) return end();
  const std::optional<Player>& opponent = match.summary.players[other(*match.view.seat)];
  const bool kept_waiting =
      match.summary.players[*match.view.seat]->ready && opponent && !opponent->ready;
  give_up_at_ = kept_waiting ? std::min(give_up_at_, now + kWaitForReady) : kNever;
}

command::Join OpenMatchSearch::try_another(MatchId current) {
  command::Join join{.ready = true, .pass_over = *passed_over_};
  if (join.pass_over.size() >= kMostPassedOver) join.pass_over.erase(join.pass_over.begin());
  join.pass_over.push_back(current);
  end();
  return join;
}

}  // namespace catfish::client
