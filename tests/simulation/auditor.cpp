#include "tests/simulation/auditor.hpp"

#include "common/wire/convert.hpp"
#include "tests/support/referee.hpp"

namespace catfish::testing {

void demand(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error("broken promise: " + std::string(promise));
}

void Auditor::overhear(const std::string& viewer, std::string_view frames) {
  for (const v1::ServerMessage& message : messages_in(frames)) {
    if (message.has_match_view()) note_view(viewer, message.match_view());
    if (!message.has_card_played()) continue;
    SeenMatch& seen = seen_[watching_.at(viewer)];
    seen.moves.push_back(wire::read(message.card_played()));
    seen.shown = std::max(seen.shown, {v1::PHASE_PLAYING, seen.moves.back().number});
  }
}

void Auditor::note_view(const std::string& viewer, const v1::MatchView& view) {
  const MatchId id = view.summary().match_id();
  const v1::Phase phase = view.summary().phase();
  SeenMatch& seen = seen_[id];
  demand(id >= std::exchange(watching_[viewer], id), "no rematch that was seen is lost");
  const Reach reach{phase, view.moves()};
  demand(reach >= seen.shown_before_restart, "no deal, move or result that was seen is lost");
  demand(view.has_result() == (phase == v1::PHASE_OVER), "the deal is secret until the end");
  demand(phase != v1::PHASE_WAITING || view.hand().empty(), "there is no hand before the deal");
  seen.shown = std::max(seen.shown, reach);
  if (phase != v1::PHASE_WAITING) seen.views.push_back({viewer, view});
}

void Auditor::note_restart() {
  for (auto& [id, seen] : seen_) seen.shown_before_restart = seen.shown;
}

void Auditor::audit(const fair::Record& record) const {
  Referee referee(record.deal, record.rules);
  std::vector<Move> moves;
  std::vector<std::pair<Deal, Cards>> positions = {{referee.hands, referee.table}};
  while (!referee.outcome) {
    moves.push_back(referee.play());
    positions.emplace_back(referee.hands, referee.table);
  }
  demand(referee.outcome == record.outcome && referee.moves == record.moves,
         "the match ends as the rules say");

  const SeenMatch& seen = seen_.at(record.match_id);
  for (const Move& move : seen.moves)
    demand(move == moves.at(move.number - 1), "each move is the rules'");
  for (const auto& [viewer, view] : seen.views) {
    const auto& [hands, table] = positions.at(view.moves());
    Cards may_know;
    for (const Seat seat : kSeats) {
      if (record.names[seat] == viewer) may_know = hands[seat];
    }
    demand(wire::read(view.hand()) == may_know, "a viewer holds their own hand and no other");
    demand(wire::read(view.table()) == table, "the table is the rules'");
  }
}

}  // namespace catfish::testing
