#include "server/lobby/lobby.hpp"

#include "common/game/overloaded.hpp"
#include "common/net/address.hpp"

namespace catfish::server {
namespace {

LobbyGroup group_of(const RoomState& room) {
  if (room.open_seat() && room.all_are_present()) return LobbyGroup::Open;
  return room.is_running() && !room.is_paused() ? LobbyGroup::Running : LobbyGroup::Other;
}

}  // namespace

Lobby::Lobby(const Options& options)
    : deserted_waiting_({options.max_waiting_matches, options.max_deserted_by_address}),
      deserted_paused_({options.max_paused_matches, options.max_deserted_by_address}) {}

const RoomState& Lobby::add(RoomState state) {
  const RoomId id = state.id;
  Entry& entry = rooms_.emplace(id, Entry{Room(std::move(state))}).first->second;
  const RoomState& room = entry.room.state();
  room.for_each_place_holder([&](const Player& player) { by_token_[player.token] = &room; });
  for (const MatchId earlier : room.earlier_ids) by_later_id_[earlier] = &room;
  index(entry);
  set_timer(entry, entry.room.deadline());
  return room;
}

RoomEvents Lobby::apply(RoomId id, const RoomInput& input, const RoomContext& context) {
  Entry& entry = rooms_.at(id);
  const RoomState& room = entry.room.state();
  const MatchId oldest_id = room.earlier_ids.empty() ? 0 : room.earlier_ids.front();
  RoomEvents events = entry.room.apply(input, context);
  if (oldest_id != 0 && oldest_id != room.earlier_ids.front()) by_later_id_.erase(oldest_id);
  for (const RoomEvent& event : events) follow(room, event);
  const bool is_closed = has<event::Closed>(events);
  if (is_closed || has<event::Changed>(events)) {
    unindex(entry);
    if (!is_closed) index(entry);
  }
  const bool is_deserted = !is_closed && !room.is_attended();
  if (!is_deserted || room.is_over()) deserted_paused_.remove(id);
  if (!is_deserted || (room.is_over() && room.queue.empty())) deserted_waiting_.remove(id);
  set_timer(entry, is_closed ? kNever : entry.room.deadline());
  revision_ += events.size();
  return events;
}

void Lobby::follow(const RoomState& room, const RoomEvent& any_event) {
  std::visit(
      Overloaded{
          [&](const event::Entered& it) { by_token_[it.token] = &room; },
          [&](const event::Left& it) { by_token_.erase(it.token); },
          [&](const event::LostPlace& it) { by_token_.erase(it.token); },
          [&](const event::Detached& it) {
            if (!it.keeps_place) by_token_.erase(it.token);
          },
          [&](const event::Closed&) {
            room.for_each_place_holder([&](const Player& one) { by_token_.erase(one.token); });
            for (const MatchId id : room.earlier_ids) by_later_id_.erase(id);
            by_later_id_.erase(room.match_id);
          },
          [](const auto&) {},
      },
      any_event);
}

void Lobby::index(Entry& entry) {
  const RoomState& room = entry.room.state();
  if (room.has_computer_player() && room.players_connected() > 0) {
    with_computer_player_.insert(room.id);
  }
  if (RoomId{room.match_id} != room.id) by_later_id_[room.match_id] = &room;
  if (room.is_over()) return;
  entry.listed_as = room.match_id;
  listed_[room.match_id] = &room;
  groups_.at(static_cast<std::size_t>(group_of(room))).insert(room.match_id);
  if (room.is_running()) running_.insert(room.id);
  if (!room.is_waiting() || !room.queue.empty()) return;
  room.for_each_place_holder([&](const Player& player) {
    if (player.anyone_but && player.ready) with_anyone_ready_.insert(room.id);
  });
}

void Lobby::unindex(const Entry& entry) {
  listed_.erase(entry.listed_as);
  for (std::set<MatchId>& ids : groups_) ids.erase(entry.listed_as);
  for (std::set<RoomId>* ids : {&running_, &with_computer_player_, &with_anyone_ready_}) {
    ids->erase(entry.room.state().id);
  }
}

void Lobby::set_timer(Entry& entry, Time deadline) {
  if (deadline == entry.deadline) return;
  const RoomId id = entry.room.state().id;
  timers_.erase({std::exchange(entry.deadline, deadline), id});
  if (deadline != kNever) timers_.emplace(deadline, id);
}

std::vector<RoomId> Lobby::take_due(Time now) {
  std::vector<RoomId> due;
  while (deadline() <= now) {
    due.push_back(timers_.begin()->second);
    set_timer(rooms_.at(due.back()), kNever);
  }
  return due;
}

const RoomState* Lobby::find(RoomId id) const {
  const auto found = rooms_.find(id);
  return found == rooms_.end() ? nullptr : &found->second.room.state();
}

const RoomState* Lobby::find_listed(MatchId id) const {
  const auto found = listed_.find(id);
  return found == listed_.end() ? nullptr : found->second;
}

const RoomState* Lobby::find_by_any_id(MatchId id) const {
  const auto found = by_later_id_.find(id);
  const RoomState* room = found == by_later_id_.end() ? find(RoomId{id}) : found->second;
  return room != nullptr && room->is_over() && room->terms.is_single_match ? nullptr : room;
}

const RoomState* Lobby::room_of(const TokenHash& token) const {
  const auto found = by_token_.find(token);
  return found == by_token_.end() ? nullptr : found->second;
}

std::vector<RoomId> Lobby::all_ids() const {
  std::vector<RoomId> ids;
  ids.reserve(rooms_.size());
  for (const auto& [id, entry] : rooms_) ids.push_back(id);
  return ids;
}

void Lobby::note_departure(const RoomState& room, const std::string& address) {
  if (room.is_attended()) return;
  if (room.is_over() && !room.queue.empty()) return deserted_waiting_.add(room.id, address);
  if (find_listed(room.match_id) == nullptr) return;
  if (room.is_waiting()) return deserted_waiting_.add(room.id, address);
  if (room.terms.pause_ends_after) return;
  // Like its connections, the matches of this machine's own programs have no limit of their own.
  deserted_paused_.add(room.id, net::is_loopback(address) ? "" : address);
}

std::optional<RoomId> Lobby::room_over_a_limit() const {
  const std::optional<RoomId> waiting = deserted_waiting_.oldest_over_a_limit();
  return waiting ? waiting : deserted_paused_.oldest_over_a_limit();
}

}  // namespace catfish::server
