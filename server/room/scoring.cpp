// The score of all the matches in a room, by person.

#include "server/room/step.hpp"

namespace catfish::server {
namespace {

/// It moves the row to the end, so those who played longest ago come first.
RoomScore& latest_score_of(std::vector<RoomScore>& scores, const Player& player) {
  const auto found = std::ranges::find_if(
      scores, [&](const RoomScore& one) { return one.is_of(player.person, player.level); });
  if (found == scores.end()) {
    scores.emplace_back();
  } else {
    std::rotate(found, std::next(found), scores.end());
  }
  scores.back().person = player.person;
  scores.back().level = player.level;
  return scores.back();
}

void drop_old_scores(RoomState& room) {
  const auto has_no_place = [&](const RoomScore& score) {
    bool has_place = false;
    room.for_each_place_holder(
        [&](const Player& one) { has_place = has_place || score.is_of(one.person); });
    return !has_place;
  };
  while (std::cmp_greater(std::ranges::count_if(room.scores, has_no_place),
                          limits::kScoresWithoutAPlace)) {
    room.scores.erase(std::ranges::find_if(room.scores, has_no_place));
  }
}

}  // namespace

void count_result(RoomState& room, Outcome outcome) {
  if (outcome.winner) ++room.players[*outcome.winner]->wins;
  if (room.terms.is_single_match || outcome.reason == EndReason::CalledOff) return;
  for (const Seat seat : kSeats) {
    Player& player = *room.players[seat];
    latest_score_of(room.scores, player).results.add(outcome, seat);
    player.wins_in_a_row = outcome.winner == seat ? player.wins_in_a_row + 1 : 0;
  }
  drop_old_scores(room);
}

void set_name(RoomState& room, Person& person, const std::string& name) {
  for (RoomScore& score : room.scores) {
    if (score.is_of(person)) score.person.name = name;
  }
  person.name = name;
}

}  // namespace catfish::server
