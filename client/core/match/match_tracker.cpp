#include "client/core/match/match_tracker.hpp"

#include <utility>

#include "common/wire/convert.hpp"

namespace catfish::client {

void MatchTracker::on_view(MatchState next, const DealExchange& exchange, bool gave_up) {
  const std::optional<MatchState>& last = *match_;
  const bool same_game = last && last->summary.id == next.summary.id &&
                         last->summary.phase != Phase::Waiting &&
                         next.summary.phase != Phase::Waiting;
  const bool follows = same_game && same_cards(last->view, next.view);
  const bool had_ended = same_game && last->ending;
  if (had_ended && !next.ending && live_) throw wire::Invalid("a finished match went on");
  if (!same_game) observed_ = {};
  if (!follows && next.summary.phase != Phase::Waiting) observed_.saw(next.view);
  if (next.ending && had_ended) next.ending = last->ending;
  if (next.ending && !had_ended) conclude(next, exchange, gave_up);

  const bool still_waiting = next.summary.phase == Phase::Waiting && live_ && !last->ending;
  if (live_ && !same_game && next.summary.phase == Phase::Playing && next.view.moves == 0) {
    events_->emplace_back(event::Dealt{next});
  } else if (!(live_ && follows) && !still_waiting) {
    events_->emplace_back(event::Entered{next});
  }
  if (next.ending && !had_ended) events_->emplace_back(event::Ended{*next.ending, next});
  *match_ = std::move(next);
  live_ = true;
}

void MatchTracker::on_move(const Move& move, Time now) {
  if (!live_) throw wire::Invalid("a move came outside a match");
  MatchState& match = **match_;
  std::optional<Cards> caught = follow(match.view, move, match.summary.rules);
  if (!caught) throw wire::Invalid("a move does not follow from the table");
  observed_.saw(move);
  match.summary.moves = move.number;
  match.turn_began_at = now;
  match.summary.players[move.seat]->cards = match.view.hand_sizes[move.seat];
  if (match.summary.rules.baskets) match.summary.players[move.seat]->basket += move.caught;
  if (match.turn_ends_at) {
    match.turn_ends_at = now + std::chrono::seconds(match.summary.turn_seconds);
  }
  events_->emplace_back(event::Moved{move, std::move(*caught), match.view});
}

void MatchTracker::on_left(event::Left left) {
  match_->reset();
  live_ = false;
  events_->emplace_back(left);
}

void MatchTracker::conclude(MatchState& next, const DealExchange& exchange, bool gave_up) const {
  Ending& ending = *next.ending;
  std::optional<Seat> seat = next.view.seat;
  // If we were cut off as we left our seat, we may come back as a spectator of our own match.
  if (!seat && !live_ && *match_) seat = (*match_)->view.seat;
  ending.verdict = exchange.judge(ending.record, seat);
  if (!fair::is_warning(ending.verdict)) {
    if (contradicts_us(next, gave_up)) ending.verdict = fair::Verdict::FalseResult;
    if (!observed_.agrees_with(ending.record)) ending.verdict = fair::Verdict::DeckSwapped;
  }
  if (was_played_out(ending.record.outcome.reason) || most_choices(ending.record.rules) > 1) return;
  Game game = replay_of(ending.record);
  game.play_to_end();
  ending.if_played_out = game.outcome();
}

/// A record alone can't show a false resignation, but we know what we did while connected.
bool MatchTracker::contradicts_us(const MatchState& next, bool gave_up) const {
  if (!live_ || !next.view.seat) return false;
  const Outcome outcome = next.ending->record.outcome;
  return outcome.winner == other(*next.view.seat) &&
         (outcome.reason == EndReason::Abandoned ||
          (outcome.reason == EndReason::Resigned && !gave_up));
}

}  // namespace catfish::client
