#include "server/api/queue_views.hpp"

#include "common/wire/convert.hpp"
#include "server/api/views.hpp"
#include "server/room/queue.hpp"

namespace catfish::server {
namespace {

void write_queue(const Services& services, const RoomState& room, ConnectionId viewer,
                 v1::MatchView& out) {
  for (const Player& one : room.queue) {
    v1::QueueEntry& entry = *out.add_queue();
    entry.set_name(one.person.name);
    entry.set_tag(services.people.tag_of(one.person));
    entry.set_coat(wire::write(one.avatar));
    entry.set_connected(one.connection.has_value());
    entry.set_is_you(one.connection == viewer);
    entry.set_passed_over(one.passed_over_in != 0);
  }
}

/// A namesake's score can outlast their place among the guests.
std::string tag_in_scores(const Services& services, const RoomState& room, const Person& person) {
  std::string tag = services.people.tag_of(person);
  for (const RoomScore& score : room.scores) {
    if (score.person.name != person.name || score.person.is_same_as(person)) continue;
    tag = std::max(tag, tag_against(person.public_id, score.person.public_id));
  }
  return tag;
}

void write_scores(const Services& services, const RoomState& room, const Person& viewer,
                  v1::MatchView& out) {
  for (const RoomScore& score : room.scores) {
    v1::RoomScore& row = *out.add_scores();
    row.set_name(score.person.name);
    row.set_tag(tag_in_scores(services, room, score.person));
    score.results.write(row);
    row.set_is_you(score.is_of(viewer));
    if (score.level) row.set_level(wire::write(*score.level));
  }
  const auto is_ahead = [](const v1::RoomScore* one, const v1::RoomScore* another) {
    return std::tuple(another->wins(), another->draws(), one->losses(), one->name(), one->tag()) <
           std::tuple(one->wins(), one->draws(), another->losses(), another->name(),
                      another->tag());
  };
  auto& rows = *out.mutable_scores();
  std::sort(rows.pointer_begin(), rows.pointer_end(), is_ahead);
}

void write_seat_change(const RoomState& room, Time now, v1::MatchView& out) {
  for (const Seat seat : seats_to_change(room)) {
    v1::SeatChange& change = *out.mutable_seat_change();
    const Player& player = *room.players[seat];
    change.add_leaving(wire::write(seat));
    change.set_left_ms(milliseconds_until(room.queue_moves_at, now));
    if (!player.left && has_won_too_often(player)) change.set_three_in_a_row(true);
  }
}

}  // namespace

void write_queue_and_scores(const Services& services, const RoomState& room, ConnectionId viewer,
                            std::optional<Seat> seat, v1::MatchView& out) {
  const auto write_for = [&](const auto& one) {
    if (!one.features.has(Feature::Queue)) return;
    write_queue(services, room, viewer, out);
    write_scores(services, room, one.person, out);
    write_seat_change(room, services.now(), out);
  };
  if (seat) return write_for(*room.players[*seat]);
  const auto spectator = room.spectators.find(viewer);
  if (spectator != room.spectators.end()) write_for(spectator->second);
}

bool has_own_view_of_queue(const RoomState& room, const Spectator& spectator) {
  if (!spectator.features.has(Feature::Queue)) return false;
  bool is_known = std::ranges::any_of(
      room.scores, [&](const RoomScore& score) { return score.is_of(spectator.person); });
  room.for_each_place_holder([&](const Player& one) {
    is_known =
        is_known || one.token == spectator.token || is_one_person(one.person, spectator.person);
  });
  return is_known;
}

}  // namespace catfish::server
