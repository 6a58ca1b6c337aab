#include "client/core/state.hpp"

#include <algorithm>

namespace catfish::client {

LobbyGroup Summary::lobby_group() const {
  const auto is_absent = [&](Seat seat) { return players[seat] && !players[seat]->connected; };
  if (has_free_seat() && std::ranges::none_of(kSeats, is_absent)) return LobbyGroup::Open;
  return phase == Phase::Playing && !paused ? LobbyGroup::Running : LobbyGroup::Other;
}

const QueueEntry* MatchState::our_queue_entry() const {
  const auto ours = std::ranges::find_if(queue, &QueueEntry::is_us);
  return ours == queue.end() ? nullptr : &*ours;
}

Time MatchState::nudge_at() const {
  const bool waits = offers(Action::Nudge) && !is_my_turn();
  return waits ? turn_began_at + kNudgeAllowedAfter : kNever;
}

BySeat<std::string> names_in(const Summary& summary) {
  BySeat<std::string> names;
  for (const Seat seat : kSeats) {
    if (summary.players[seat]) names[seat] = summary.players[seat]->name;
  }
  return names;
}

BySeat<std::string> distinct_names(BySeat<std::string> names) {
  if (names.first.empty() || names.first != names.second) return names;
  return {names.first + " (1)", names.second + " (2)"};
}

BySeat<std::string> tagged_names(const BySeat<std::string>& names,
                                 const BySeat<std::string>& tags) {
  return distinct_names({tagged(names.first, tags.first), tagged(names.second, tags.second)});
}

BySeat<std::string> tagged_names(const Summary& summary) {
  BySeat<std::string> tags;
  for (const Seat seat : kSeats) {
    if (summary.players[seat]) tags[seat] = summary.players[seat]->tag;
  }
  return tagged_names(names_in(summary), tags);
}

}  // namespace catfish::client
