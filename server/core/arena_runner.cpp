#include "server/core/arena_runner.hpp"

#include "server/core/arena_entry.hpp"
#include "server/core/arena_rooms.hpp"

namespace catfish::server {
namespace {

constexpr int kEntrantsCheckedInATurn = 128;
constexpr Duration kArenaNewsInterval = std::chrono::seconds(1);

}  // namespace

void ArenaRunner::tick(ServerState& state) {
  if (state.arena.advance(state.wall_time())) {
    log_podium(state.arena);
    state.arena_news_is_urgent = true;
  }
  if (state.arena.is_running() && !presence_check_.is_under_way() && !is_pairing_) {
    presence_check_.start();
  }
  if (version_told_ != state.arena.version() && state.now >= next_news_at_ &&
      !news_.is_under_way()) {
    start_news(state);
  }
}

void ArenaRunner::go_on(ServerState& state) {
  if (std::exchange(state.arena_news_is_urgent, false) && version_told_ != state.arena.version()) {
    start_news(state);
  }
  if (presence_check_.is_under_way()) {
    presence_check_.go_on(state.arena_links, kEntrantsCheckedInATurn,
                          [&](const auto& link) { update_presence(state, link.first); });
    is_pairing_ = !presence_check_.is_under_way();
  } else if (is_pairing_) {
    const Pairings found = state.arena.pair_some(state.wall_time());
    for (const BySeat<EntrantId> pair : found.pairs) open_arena_room(state, pair);
    is_pairing_ = found.more;
  } else if (news_.is_under_way()) {
    send_more_news(state);
  }
}

void ArenaRunner::start_news(const ServerState& state) {
  version_told_ = state.arena.version();
  next_news_at_ = state.now + kArenaNewsInterval;
  news_.start();
}

void ArenaRunner::send_more_news(ServerState& state) {
  v1::ServerMessage view;
  *view.mutable_arena_view() = state.arena.view(state.wall_time());
  news_.go_on(state.guests.by_id(), kToldInATurn, [&](const auto& entry) {
    if (Client* client = entry.second.client) send_arena(state, *client, view);
  });
}

}  // namespace catfish::server
