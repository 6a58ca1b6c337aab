#include "server/core/lobby_feed.hpp"

namespace catfish::server {
namespace {

constexpr int kListPage = 100;
constexpr int kLivePage = 50;
constexpr Duration kFeedInterval{500};
constexpr std::size_t kPagesATurn = 4;

struct LivePage {
  std::string frame;
  std::size_t hash = 0;
};

LivePage live_page(const ServerState& state, LobbyPageChoice choice) {
  v1::ServerMessage message;
  v1::LobbyUpdate& out = *message.mutable_lobby_update();
  out.set_after_id(choice.after.id);
  if (choice.by_group) {
    state.rooms.write_page_by_group(choice.after, kLivePage, state.clocks(), *out.mutable_page());
  } else {
    state.rooms.write_page(choice.after.id, kLivePage, state.clocks(), *out.mutable_page());
  }
  out.set_people(static_cast<std::uint32_t>(state.clients.greeted()));
  out.set_total_matches(static_cast<std::uint32_t>(state.rooms.listed()));
  LivePage page{wire::frame(message)};
  page.hash = std::hash<std::string>()(page.frame);
  return page;
}

}  // namespace

void list_matches(ServerState& state, Client& client, const v1::ListMatches& request) {
  v1::ServerMessage message;
  state.rooms.write_page(request.after_id(), kListPage, state.clocks(),
                         *message.mutable_match_list());
  state.clients.send(client, message);
}

void LobbyFeed::follow(ServerState& state, Client& client, const v1::FollowLobby& request) {
  const auto group = static_cast<LobbyGroup>(
      std::min(request.after_group(), static_cast<std::uint32_t>(LobbyGroup::Other)));
  Follower& follower = followers_[client.id] = {{request.by_group(), {group, request.after_id()}}};
  if (client.room != nullptr) return;
  const LivePage page = live_page(state, follower.page);
  follower.page_hash = page.hash;
  state.clients.send(client, page.frame);
}

void LobbyFeed::send_changes(ServerState& state) {
  if (state.now < next_at_ || has_more()) return;
  next_at_ = state.now + kFeedInterval;
  std::erase_if(followers_,
                [&](const auto& entry) { return state.clients.find(entry.first) == nullptr; });
  goes_on_at_ = ConnectionId{};
  send_more(state);
}

void LobbyFeed::send_more(ServerState& state) {
  if (!goes_on_at_) return;
  std::map<LobbyPageChoice, LivePage> pages;
  for (auto next = followers_.lower_bound(*std::exchange(goes_on_at_, std::nullopt));
       next != followers_.end(); ++next) {
    auto& [id, follower] = *next;
    if (pages.size() == kPagesATurn && !pages.contains(follower.page)) {
      goes_on_at_ = id;
      return;
    }
    Client* found = state.clients.find(id);
    if (found == nullptr) continue;
    Client& client = *found;
    if (client.room != nullptr) {
      follower.page_hash = 0;
      continue;
    }
    LivePage& page = pages[follower.page];
    if (page.frame.empty()) page = live_page(state, follower.page);
    if (std::exchange(follower.page_hash, page.hash) != page.hash) {
      state.clients.send(client, page.frame);
    }
  }
}

}  // namespace catfish::server
