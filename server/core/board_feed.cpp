#include "server/core/board_feed.hpp"

#include "common/game/view.hpp"
#include "common/wire/convert.hpp"

namespace catfish::server {
namespace {

constexpr Duration kBoardInterval{500};
constexpr std::ptrdiff_t kTableCardsOnBoard = 8;

void write_board_match(ServerState& state, const Room& room, v1::BoardMatch& out) {
  v1::MatchSummary& summary = *out.mutable_summary();
  write_summary(room, state.clocks(), summary);
  for (const Seat seat : kSeats) {
    const Guest* guest = state.guests.find(room.players[seat]->guest);
    if (guest == nullptr || !guest->is_renamed) continue;
    (seat == Seat::First ? summary.mutable_first() : summary.mutable_second())
        ->set_name(guest->name);
  }
  View view = view_of(room.match->game, std::nullopt);
  view.table.erase(view.table.begin(),
                   view.table.end() - std::min(kTableCardsOnBoard, std::ssize(view.table)));
  wire::write(view.table, *out.mutable_table());
  out.set_turn(wire::write(view.turn));
}

}  // namespace

void BoardFeed::follow(ServerState& state, Client& client, const v1::FollowBoard& request) {
  client.is_screen = request.on();
  if (!request.on()) return forget(client);
  refresh(state);
  followers_[client.id] = version_;
  state.clients.send(client, frame_);
}

void BoardFeed::send_changes(ServerState& state) {
  if (followers_.empty() || state.now < next_at_ || has_more()) return;
  next_at_ = state.now + kBoardInterval;
  refresh(state);
  round_.start();
}

void BoardFeed::send_more(ServerState& state) {
  round_.go_on(followers_, kToldInATurn, [&](auto& entry) {
    if (std::exchange(entry.second, version_) == version_) return;
    state.clients.send(*state.clients.find(entry.first), frame_);
  });
}

void BoardFeed::refresh(ServerState& state) {
  const RoomRegistry& rooms = state.rooms;
  choice_.update(
      rooms.ids_in(state.settings.is_paused() ? LobbyGroup::Other : LobbyGroup::Running),
      [&](MatchId id) { return activity_of(rooms.find_listed(id)); }, state.now);
  v1::ServerMessage message;
  v1::Board& out = *message.mutable_board();
  for (const MatchId id : choice_.shown()) {
    write_board_match(state, *rooms.find_listed(id), *out.add_matches());
  }
  out.set_featured_id(choice_.featured());
  out.set_running(static_cast<std::uint32_t>(rooms.running()));
  out.set_people(static_cast<std::uint32_t>(state.clients.greeted()));
  std::string frame = wire::frame(message);
  if (frame == frame_) return;
  frame_ = std::move(frame);
  ++version_;
}

}  // namespace catfish::server
