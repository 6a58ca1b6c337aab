#include "tests/simulation/match_auditor.hpp"

#include "common/wire/convert.hpp"
#include "tests/simulation/demand.hpp"
#include "tests/support/referee.hpp"

namespace catfish::testing {

void MatchAuditor::note_view(const std::string& viewer, const v1::MatchView& view) {
  const MatchId id = view.summary().match_id();
  const v1::Phase phase = view.summary().phase();
  SeenMatch& seen = seen_[id];
  const Progress progress{phase, view.moves()};
  demand(progress >= seen.shown_before_restart, "no deal, move or result that was seen is lost");
  demand(view.has_result() == (phase == v1::PHASE_OVER), "the deal is secret until the end");
  demand(phase != v1::PHASE_WAITING || view.hand().empty(), "there is no hand before the deal");
  demand(view.summary().locked() || !seen.locked, "a locked match stays locked");
  seen.locked = view.summary().locked();
  seen.is_of_an_arena = view.summary().arena() != 0;
  seen.shown = std::max(seen.shown, progress);
  if (phase != v1::PHASE_WAITING) seen.views.push_back({viewer, view});
  if (view.has_result()) {
    note_result(id, view.moves(), wire::read(view.result().winner(), view.result().reason()));
  }
}

void MatchAuditor::note_move(MatchId id, const Move& move) {
  SeenMatch& seen = seen_[id];
  seen.moves.push_back(move);
  seen.shown = std::max(seen.shown, {v1::PHASE_PLAYING, move.number});
}

void MatchAuditor::note_result(MatchId id, std::uint32_t moves, Outcome outcome) {
  auto& result = seen_[id].result;
  if (!result) result = {moves, outcome};
  demand(result == std::pair(moves, outcome), "a match has one result, wherever it is shown");
}

void MatchAuditor::note_restart() {
  for (auto& [id, seen] : seen_) seen.shown_before_restart = seen.shown;
}

std::set<MatchId> MatchAuditor::dealt() const {
  std::set<MatchId> ids;
  for (const auto& [id, seen] : seen_) {
    if (!seen.views.empty() || seen.result) ids.insert(id);
  }
  return ids;
}

std::set<MatchId> MatchAuditor::ended() const {
  std::set<MatchId> ids = dealt();
  std::erase_if(ids, [this](MatchId id) { return !has_result(id); });
  return ids;
}

void MatchAuditor::audit(const fair::Record& record) {
  note_result(record.match_id, record.moves, record.outcome);
  const SeenMatch& seen = seen_.at(record.match_id);

  Referee referee(record.deal, record.rules, record.choices);
  std::vector<Move> moves;
  std::vector<std::tuple<Deal, Cards, BySeat<Cards>>> positions = {
      {referee.hands, referee.table, {}}};
  while (!referee.outcome && referee.moves < record.moves) {
    moves.push_back(referee.play());
    positions.emplace_back(referee.hands, referee.table, referee.baskets);
  }
  if (referee.outcome || was_played_out(record.outcome.reason)) {
    demand(referee.outcome == record.outcome && referee.moves == record.moves,
           "the match ends as the rules say");
  } else if (!allows_any_early_end_) {
    audit_early_end(seen, record);
  }

  demand(seen.shown.second <= record.moves, "the record has every move that was seen");
  for (const Move& move : seen.moves) {
    demand(move == moves.at(move.number - 1), "each move is the one that the rules give");
  }
  for (const auto& [viewer, view] : seen.views) {
    const auto& [hands, table, baskets] = positions.at(view.moves());
    const std::optional<Seat> seat = wire::read(view.your_seat());
    demand(!seat || viewer.empty() || record.names[*seat] == viewer,
           "a seat is shown only to its player");
    demand(wire::read(view.hand()) == (seat ? hands[*seat] : Cards()),
           "a viewer holds their own hand and no other");
    demand(wire::read(view.table()) == table, "the table is the one that the rules give");
    demand(
        BySeat<Cards>{wire::read(view.first_basket()), wire::read(view.second_basket())} == baskets,
        "the baskets are those that the rules give");
    demand(wire::read(view.summary().rules()) == record.rules, "a dealt match keeps its rules");
  }
}

void MatchAuditor::audit_early_end(const SeenMatch& seen, const fair::Record& record) {
  const auto gave_up = [&](Seat seat) { return seen.gave_up.contains(record.names[seat]); };
  const auto [winner, reason] = record.outcome;
  // The grace period and the longest pause both outlast a run.
  demand(reason != EndReason::Abandoned, "nobody forfeits within the grace period");
  demand(reason == EndReason::Resigned && winner && gave_up(other(*winner)),
         "a match ends early only because a player gives up, and they lose it");
}

}  // namespace catfish::testing
