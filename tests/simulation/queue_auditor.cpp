#include "tests/simulation/queue_auditor.hpp"

#include <algorithm>

#include "tests/simulation/demand.hpp"

namespace catfish::testing {
namespace {

using Names = std::vector<std::string>;

constexpr std::array kBothSeats{v1::SEAT_FIRST, v1::SEAT_SECOND};

bool is_among(const Names& names, const std::string& name) {
  return std::ranges::count(names, name) > 0;
}

const v1::Player& sitting_in(const v1::MatchView& view, v1::Seat seat) {
  return seat == v1::SEAT_FIRST ? view.summary().first() : view.summary().second();
}

Names seated_in(const v1::MatchView& view) {
  Names names;
  for (const v1::Seat seat : kBothSeats) {
    const v1::Player& player = sitting_in(view, seat);
    if (!player.name().empty() && !player.left()) names.push_back(player.name());
  }
  return names;
}

Names queued_in(const v1::MatchView& view) {
  Names names;
  for (const v1::QueueEntry& one : view.queue()) names.push_back(one.name());
  return names;
}

const v1::QueueEntry* entry_in(const v1::MatchView& view, const std::string& name) {
  const auto found = std::ranges::find_if(
      view.queue(), [&](const v1::QueueEntry& one) { return one.name() == name; });
  return found == view.queue().end() ? nullptr : &*found;
}

std::ptrdiff_t waiting_in(const v1::MatchView& view) {
  return std::ranges::count_if(view.queue(), &v1::QueueEntry::connected);
}

/// Two people can sit down in one step, and then the one who was ahead in the queue sat down first.
Names in_order_of_calling(const v1::MatchView& before, Names seated) {
  const Names queued = queued_in(before);
  if (seated.size() == 2 &&
      std::ranges::find(queued, seated[1]) < std::ranges::find(queued, seated[0])) {
    std::ranges::reverse(seated);
  }
  return seated;
}

void audit_restart(const v1::MatchView& before, const v1::MatchView& view) {
  demand(view.summary().match_id() == before.summary().match_id() &&
             seated_in(view) == seated_in(before) && queued_in(view) == queued_in(before) &&
             std::ranges::equal(view.queue(), before.queue(), {}, &v1::QueueEntry::passed_over,
                                &v1::QueueEntry::passed_over),
         "the seats and the queue outlast a restart");
}

void audit_order(const v1::MatchView& before, const v1::MatchView& view) {
  Names expected = queued_in(before);
  std::erase_if(expected, [&](const std::string& name) { return entry_in(view, name) == nullptr; });
  Names found = queued_in(view);
  // Someone who did not get ready goes back to where they were.
  std::erase_if(found, [&](const std::string& name) {
    return is_among(seated_in(before), name) && entry_in(view, name)->passed_over();
  });
  demand(found.size() >= expected.size() &&
             std::ranges::mismatch(expected, found).in1 == expected.end(),
         "the queue keeps its order, and is joined at the back");
}

void audit_sitting_down(const v1::MatchView& before, const v1::MatchView& view,
                        const std::string& name) {
  demand(view.summary().phase() == v1::PHASE_WAITING, "seats change hands only before the deal");
  for (const v1::QueueEntry& ahead : before.queue()) {
    if (ahead.name() == name) return;
    const v1::QueueEntry* now = entry_in(view, ahead.name());
    if (now == nullptr) continue;
    const bool is_from_queue = entry_in(before, name) != nullptr;
    demand(!ahead.connected() || (is_from_queue && ahead.passed_over()), "nobody jumps the queue");
    demand(!is_from_queue || now->passed_over(), "whoever misses their turn is passed over");
  }
}

void audit_change_of_seats(const v1::MatchView& before, const v1::MatchView& view) {
  demand(!is_among(seated_in(before), kOldProgram),
         "a program without features never goes from a result to a waiting match");
  for (const v1::Seat seat : kBothSeats) {
    const v1::Player& player = sitting_in(before, seat);
    const bool was_to_go = std::ranges::count(before.seat_change().leaving(), seat) > 0;
    if (player.left() || player.name() == kCatName) continue;
    demand(was_to_go ? entry_in(view, player.name()) != nullptr
                     : sitting_in(view, seat).name() == player.name(),
           "the seats change as was announced");
  }
}

}  // namespace

void QueueAuditor::audit(const v1::MatchView& view, bool may_hold_seats) {
  const Names seated = seated_in(view);
  const Names queued = queued_in(view);
  std::set<std::string> everyone(seated.begin(), seated.end());
  everyone.insert(queued.begin(), queued.end());
  demand(everyone.size() == seated.size() + queued.size(), "nobody has two places");
  demand(may_hold_seats || view.has_result() || seated.size() == 2 || waiting_in(view) == 0,
         "no seat stays free while someone waits");
  std::erase_if(by_time_seated_, [&](const std::string& name) { return !is_among(seated, name); });
  for (const std::string& name : last_ ? in_order_of_calling(*last_, seated) : seated) {
    if (is_among(by_time_seated_, name)) continue;
    by_time_seated_.push_back(name);
    wins_in_a_row_[name] = 0;
    if (last_) audit_sitting_down(*last_, view, name);
  }
  if (view.has_result()) count_result(view);
  audit_score(view);
  audit_seat_change(view);
  const std::optional<v1::MatchView> before = std::exchange(last_, view);
  if (!before) return;
  if (std::exchange(has_restarted_, false)) audit_restart(*before, view);
  audit_order(*before, view);
  audit_those_who_went(*before, view);
  if (before->has_result() && view.summary().phase() == v1::PHASE_WAITING) {
    audit_change_of_seats(*before, view);
  }
}

void QueueAuditor::count_result(const v1::MatchView& view) {
  if (!counted_.insert(view.summary().match_id()).second) return;
  const v1::Seat winner = view.result().winner();
  for (const v1::Seat seat : kBothSeats) {
    const std::string& name = sitting_in(view, seat).name();
    const std::size_t unless_won = winner == v1::SEAT_UNSPECIFIED ? 2 : 1;
    ++scores_[name].at(winner == seat ? 0 : unless_won);
    wins_in_a_row_[name] = winner == seat ? wins_in_a_row_[name] + 1 : 0;
  }
}

void QueueAuditor::audit_score(const v1::MatchView& view) const {
  decltype(scores_) shown;
  for (const v1::RoomScore& row : view.scores()) {
    shown[row.name()] = {row.wins(), row.losses(), row.draws()};
  }
  demand(shown == scores_ &&
             std::ranges::is_sorted(view.scores(), std::greater(), &v1::RoomScore::wins),
         "the score equals a recount, and has the most wins first");
}

void QueueAuditor::audit_seat_change(const v1::MatchView& view) const {
  if (!view.has_result() || waiting_in(view) == 0 || is_among(seated_in(view), kOldProgram)) {
    return demand(!view.has_seat_change(), "seats change only after a result, for one who waits");
  }
  const bool may_have_offer = view.summary().first().ready() && view.summary().second().ready();
  if (seated_in(view).size() < 2 || (may_have_offer && !view.has_seat_change())) return;
  demand(view.has_seat_change(), "players make room for someone who waits");
  const v1::Seat winner = view.result().winner();
  for (const v1::Seat seat : kBothSeats) {
    const std::string& name = sitting_in(view, seat).name();
    const bool has_lost =
        winner == v1::SEAT_UNSPECIFIED ? name == by_time_seated_.front() : winner != seat;
    const bool must_go = has_lost || name == kCatName || wins_in_a_row_.at(name) >= 3;
    const bool goes = std::ranges::count(view.seat_change().leaving(), seat) > 0;
    demand(goes == must_go || (must_go && waiting_in(view) == 1 && name != kCatName),
           "the loser, the longer seated after a draw, a third-time winner and a cat go");
  }
}

void QueueAuditor::audit_those_who_went(const v1::MatchView& before, const v1::MatchView& view) {
  const Names seated = seated_in(view);
  const auto is_gone = [&](const std::string& name) {
    return !is_among(seated, name) && entry_in(view, name) == nullptr;
  };
  for (const v1::QueueEntry& one : before.queue()) {
    demand(!is_gone(one.name()) || leaving_.erase(one.name()) > 0 ||
               (!one.connected() && (one.passed_over() || seated_in(before).empty())),
           "a place is lost only by choice, at a second missed turn, or with the room");
  }
  for (const v1::Seat seat : kBothSeats) {
    const v1::Player& player = sitting_in(before, seat);
    if (player.name() != kOldProgram || player.left() || is_among(seated, kOldProgram)) continue;
    demand(is_gone(kOldProgram) && (leaving_.erase(kOldProgram) > 0 || !player.connected()),
           "a program without features never loses its seat to the queue");
  }
}

}  // namespace catfish::testing
