#include "server/core/lobby_feed.hpp"

namespace catfish::server {
namespace {

constexpr int kListPage = 100;
constexpr int kLivePage = 50;
constexpr Duration kFeedInterval{500};

struct LivePage {
  std::string frame;
  std::size_t hash = 0;
};

LivePage live_page(const House& house, MatchId after_id) {
  v1::ServerMessage message;
  v1::LobbyUpdate& out = *message.mutable_lobby_update();
  out.set_after_id(after_id);
  house.lobby.write_page(after_id, kLivePage, house.clocks(), *out.mutable_page());
  out.set_people(static_cast<std::uint32_t>(house.visitors.greeted()));
  out.set_total_matches(static_cast<std::uint32_t>(house.lobby.listed()));
  LivePage page{wire::frame(message)};
  page.hash = std::hash<std::string>()(page.frame);
  return page;
}

}  // namespace

void list_matches(House& house, Visitor& visitor, const v1::ListMatches& request) {
  v1::ServerMessage message;
  house.lobby.write_page(request.after_id(), kListPage, house.clocks(),
                         *message.mutable_match_list());
  house.visitors.send(visitor, message);
}

void LobbyFeed::follow(House& house, Visitor& visitor, const v1::FollowLobby& request) {
  Follower& follower = followers_[visitor.id] = {request.after_id()};
  if (visitor.match != nullptr) return;
  const LivePage page = live_page(house, follower.after_id);
  follower.page_hash = page.hash;
  house.visitors.send(visitor, page.frame);
}

void LobbyFeed::send_changes(House& house) {
  if (house.now < next_at_) return;
  next_at_ = house.now + kFeedInterval;
  std::erase_if(followers_,
                [&](const auto& entry) { return house.visitors.find(entry.first) == nullptr; });
  std::map<MatchId, LivePage> pages;
  for (auto& [id, follower] : followers_) {
    Visitor& visitor = *house.visitors.find(id);
    if (visitor.match != nullptr) {
      follower.page_hash = 0;
      continue;
    }
    LivePage& page = pages[follower.after_id];
    if (page.frame.empty()) page = live_page(house, follower.after_id);
    if (std::exchange(follower.page_hash, page.hash) != page.hash) {
      house.visitors.send(visitor, page.frame);
    }
  }
}

}  // namespace catfish::server
